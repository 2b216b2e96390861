package minesweeper.share.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import minesweeper.art.skins.TileKind;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.geometry.Geometry;
import minesweeper.engine.geometry.Place;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Playback;
import minesweeper.engine.play.Recording;
import minesweeper.share.SharedGame;
import minesweeper.share.picture.TileSet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in a real browser. Its name keeps it out of the usual run: {@code releng/browser-test} runs it. */
class PageInChromium {
    private static final String HOME = "\uE011";
    private static final String RIGHT = "\uE014";
    private static final String LEFT = "\uE012";
    private static final String NAME = "<img src=x> & \"Ada\" 小明";

    private static Chromium browser;

    @TempDir
    Path folder;

    private Recording recording;
    private Path file;

    @BeforeAll
    static void start() throws Exception {
        browser = new Chromium();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @AfterEach
    void theConsoleIsEmptyAndNothingWasAskedFor() throws Exception {
        assertEquals(List.of(), browser.console());
        // The pictures inside the page are logged as requests, too.
        List<String> asked = browser.requests().stream()
                .filter(url -> !url.startsWith("data:"))
                .distinct()
                .toList();
        assertEquals(List.of(file.toUri().toString()), asked);
    }

    @Test
    void atSeveralMomentsTheCellsOfEveryShapeAreTheEngines() throws Exception {
        for (Shape shape : Shapes.all()) {
            BoardSize size = shape.levels().get(0);
            for (Recording game : List.of(MouseGames.won(size), MouseGames.lost(size))) {
                open(game);
                long end = game.play().timeMs();
                assertShows(end);
                for (long time : new long[] {end / 2, -100, 0, end - 1, end / 5}) {
                    browser.run("time.value = arguments[0]; time.dispatchEvent(new Event('input'))", time);
                    assertShows(time);
                }
            }
        }
    }

    @Test
    void theKeysStepPlayAndSetTheSpeed() throws Exception {
        open(MouseGames.won(BoardSize.BEGINNER));
        List<Timeline.Counters> clicks = new Timeline(recording).counters;
        for (String key : List.of(HOME, RIGHT, RIGHT, RIGHT, LEFT)) {
            browser.press(key);
        }
        assertShows(clicks.get(2).timeMs());
        for (String key : List.of("+", "+", "+", " ")) {
            browser.press(key);
        }
        assertEquals("8", browser.run("return speed.value").getAsString());
        await("time.value === time.max && play.textContent === 'Play'");
        assertShows(recording.play().timeMs());
    }

    @Test
    void theCoachsMomentOfALossShowsTheBoardJustBeforeIt() throws Exception {
        open(MouseGames.lost(BoardSize.BEGINNER));
        browser.run("[...moments.querySelectorAll('button')].find(it => it.textContent.includes('lost')).click()");
        long time = browser.run("return time.valueAsNumber").getAsLong();
        assertShows(time);
        assertEquals(recording.play().undone().position(), engineAt(time).position());
        assertTrue(browser.run("return remark.textContent").getAsString().contains("mine"));

        browser.run("moments.querySelector('[aria-current=true]').focus()");
        browser.press(" ");
        await("time.value === time.max");
    }

    @Test
    void todaysDailyBoardIsCoveredAndItsFiguresFoldedUntilItIsPlayed() throws Exception {
        recording = MouseGames.won(BoardSize.BEGINNER);
        SharedGame daily = MouseGames.shared(recording, NAME, Optional.of(LocalDate.of(2026, 3, 9)));
        open(GamePage.of(daily, () -> false).html());
        assertShows(-recording.play().startMs());
        String seen = "return document.body.innerText";
        assertTrue(browser.run(seen).getAsString().contains("daily board of 2026-03-09"));
        assertFalse(browser.run(seen).getAsString().contains("Efficiency"));
        browser.press(" ");
        await("findings.open");
        assertTrue(browser.run(seen).getAsString().contains("Efficiency"));
    }

    @Test
    void expertFitsAPhoneAndTheNameIsText() throws Exception {
        browser.setScreen(375, 667);
        open(MouseGames.won(BoardSize.EXPERT));
        assertEquals(
                NAME,
                browser.run("return document.querySelector('bdi').textContent").getAsString());
        String overflowing = "return [...document.querySelectorAll('html, .scroller')]"
                + ".some(box => box.scrollWidth > box.clientWidth)";
        assertFalse(browser.run(overflowing).getAsBoolean());
        assertFalse(browser.run("return document.body.innerText").getAsString().contains("Space"));
        await("cells.width === cells.clientWidth");
    }

    private void open(Recording game) throws Exception {
        recording = game;
        open(MouseGames.page(game, NAME));
    }

    private void open(String page) throws Exception {
        file = Files.writeString(folder.resolve("game.html"), page);
        browser.open(file);
        await("!player.hidden");
    }

    private static void await(String condition) throws Exception {
        browser.run("return new Promise(done => setInterval(() => " + condition + " && done(), 10))");
    }

    private static BufferedImage cells() throws Exception {
        String png = browser.run("return cells.toDataURL().split(',')[1]").getAsString();
        return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(png)));
    }

    private Game engineAt(long timeMs) {
        Playback playback = new Playback(recording);
        playback.seek(recording.play().startMs() + timeMs);
        return playback.game();
    }

    /** Compares the pixels of the page's board, cell by cell, with the pictures of the engine's tiles. */
    private void assertShows(long timeMs) throws Exception {
        Game game = engineAt(timeMs);
        assertEquals(game.minesLeft(), browser.run("return mines.textContent").getAsInt());
        // At its full size the board has the tiles' own pixels.
        browser.run("cells.style.width = marks.width + 'px'");
        await("cells.width === marks.width");
        BufferedImage shown = cells();
        Geometry geometry = new Geometry(
                game.size(), browser.run("return JSON.parse(game.text).side").getAsInt());
        TileSet tiles = new TileSet(MouseGames.shared(recording, NAME).artwork(), geometry);
        for (int cell = 0; cell < game.size().cells(); cell++) {
            Place place = geometry.placeOf(cell);
            int left = geometry.origin(place).x() + geometry.ring() * geometry.columnPitch();
            int top = geometry.origin(place).y() + geometry.ring() * geometry.rowPitch();
            assertTrue(
                    isDrawn(tiles.image(TileKind.of(game, cell), tiles.formOf(place)), shown, left, top),
                    game.size() + " at " + timeMs + " ms, cell " + cell);
        }
    }

    private static boolean isDrawn(BufferedImage tile, BufferedImage board, int left, int top) {
        for (int y = 0; y < tile.getHeight(); y++) {
            for (int x = 0; x < tile.getWidth(); x++) {
                int pixel = tile.getRGB(x, y);
                if (pixel >>> 24 == 0xFF && pixel != board.getRGB(left + x, top + y)) {
                    return false;
                }
            }
        }
        return true;
    }
}
