package minesweeper.share.page;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import minesweeper.art.skins.TileKind;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Playback;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;
import minesweeper.share.TooLargeException;
import org.junit.jupiter.api.Test;

class GamePageTest {
    private static final Recording SMALL = MouseGames.won(new BoardSize(5, 4, 3));

    @Test
    void afterEveryInputTheTimelineHasTheEnginesTilesOnEveryShape() {
        for (Shape shape : Shapes.all()) {
            BoardSize size = new BoardSize(6, 6, 7, shape);
            assertFollows(MouseGames.won(size));
            assertFollows(MouseGames.lost(size));
        }
    }

    private static void assertFollows(Recording recording) {
        Timeline timeline = new Timeline(recording);
        Playback engine = new Playback(recording);
        long startMs = recording.play().startMs();
        TileKind[] tiles = new TileKind[recording.minefield().size().cells()];
        Arrays.fill(tiles, TileKind.COVERED);
        Deque<Timeline.Change> changes = new ArrayDeque<>(timeline.changes);
        for (Input input : recording.inputs()) {
            while (!changes.isEmpty() && changes.element().timeMs() <= input.timeMs() - startMs) {
                tiles[changes.element().cell()] = changes.remove().tile();
            }
            engine.seek(input.timeMs());
            assertArrayEquals(
                    IntStream.range(0, tiles.length)
                            .mapToObj(cell -> TileKind.of(engine.game(), cell))
                            .toArray(),
                    tiles);
        }
    }

    @Test
    void aMinuteOfExpertWithAFastMouseStaysUnder300Kilobytes() throws TooLargeException {
        Recording game = MouseGames.won(BoardSize.EXPERT);
        assertTrue(game.play().timeMs() > 55_000, game.play().timeMs() + " ms");
        int bytes = MouseGames.page(game, "Ada").getBytes(StandardCharsets.UTF_8).length;
        assertTrue(bytes < 300_000, bytes + " bytes");
    }

    @Test
    void aNameIsTextWhateverItHolds() throws TooLargeException {
        String page = MouseGames.page(SMALL, "</script><img src=x> \"A&B\" {{script}} $1 %s");
        assertTrue(page.contains("&lt;/script&gt;&lt;img src=x&gt; &quot;A&amp;B&quot; {{script}} $1 %s"));
        assertFalse(page.contains("<img"));
    }

    @Test
    void thePageNamesNoAddressAndForbidsEveryRequest() throws TooLargeException {
        String page = MouseGames.page(SMALL, "Ada");
        assertTrue(page.contains("default-src 'none'"));
        assertFalse(Pattern.compile("https?:|file:|unsafe-").matcher(page).find());
    }

    @Test
    void aBoardThatWasNeverTouchedHasAPageToo() throws TooLargeException {
        Recording fresh = new Recording(SMALL.minefield(), Rules.CLASSIC, Input.CELL_SIZE, List.of());
        assertTrue(MouseGames.page(fresh, "Ada").contains("Unfinished"));
    }

    @Test
    void aGameTooLargeIsRefusedWithTheLimit() {
        Recording wide = new Recording(Minefield.of(101, 2, 0), Rules.CLASSIC, Input.CELL_SIZE, List.of());
        assertRefused("100×100", wide);
        List<Input> moves = Collections.nCopies(GamePage.MOST_INPUTS + 1, new Input(0, InputKind.MOVE, 0, 0));
        assertRefused("500000", new Recording(SMALL.minefield(), Rules.CLASSIC, Input.CELL_SIZE, moves));
    }

    private static void assertRefused(String limit, Recording game) {
        String message = assertThrows(TooLargeException.class, () -> MouseGames.page(game, ""))
                .getMessage();
        assertTrue(message.contains(limit), message);
    }
}
