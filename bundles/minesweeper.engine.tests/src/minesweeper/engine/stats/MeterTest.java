package minesweeper.engine.stats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Playback;
import minesweeper.engine.play.RandomGames;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Table;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MeterTest {
    /** Counts by the definitions, looking at every cell and every input. */
    private static void assertCounted(Game game, GameStats stats) {
        Regions regions = new Regions(game.minefield());
        Set<Integer> unfinished = new HashSet<>();
        int loneCovered = 0;
        for (int cell = 0; cell < game.size().cells(); cell++) {
            if (game.cover(cell) != Cover.OPEN) {
                unfinished.add(regions.openingOf(cell));
                loneCovered += regions.isLoneNumber(cell) ? 1 : 0;
            }
        }
        unfinished.remove(Regions.NONE);
        assertEquals(stats.board().bbbv() - loneCovered - unfinished.size(), stats.bbbvSolved());

        List<Input> places = game.inputs().stream()
                .skip(game.startIndex() < 0 ? Long.MAX_VALUE : game.startIndex())
                .filter(input -> input.kind().hasPosition() && game.cellAt(input) != Game.NO_CELL)
                .toList();
        double path = 0;
        for (int i = 1; i < places.size(); i++) {
            path += Math.hypot(
                    places.get(i).x() - places.get(i - 1).x(),
                    places.get(i).y() - places.get(i - 1).y());
        }
        assertEquals(path, stats.path(), 1e-6);
    }

    @Property(seed = "1", tries = 30)
    void afterEveryInputItReadsWhatCountingFromScratchGives(@ForAll long seed) {
        Recording recording = RandomGames.of(seed, 150);
        Meter meter = new Meter(recording.minefield());
        Game game = recording.play(0);
        for (Input input : recording.inputs()) {
            game.apply(input);
            assertCounted(game, meter.read(game));
        }
        assertEquals(GameStats.of(game), meter.read(game));
    }

    @Property(seed = "2", tries = 30)
    void itNoticesAGameThatDoesNotContinueTheLast(@ForAll long seed) {
        Recording recording = RandomGames.of(seed, 3000);
        Meter meter = new Meter(recording.minefield());
        Playback playback = new Playback(recording);
        SplittableRandom random = new SplittableRandom(seed);
        for (int jump = 0; jump < 6; jump++) {
            playback.seekBefore(random.nextInt(recording.inputs().size() + 1));
            Game game = playback.game().canUndo() && random.nextBoolean()
                    ? playback.game().undone()
                    : playback.game();
            assertCounted(game, meter.read(game));
        }
    }

    @Test
    void theClockRunsBetweenInputsAndStopsWithTheGame() {
        Table table = new Table(Rules.CLASSIC, "*.*..").click(1, 0);
        Meter meter = new Meter(table.game.minefield());
        assertEquals(800, meter.read(table.game, 1000).timeMs());
        assertEquals(200, meter.read(table.click(0, 0).game, 1000).timeMs());
    }

    @Test
    void aGameOnOtherMinesIsRefused() {
        Meter meter = new Meter(Table.field("*.."));
        assertThrows(IllegalArgumentException.class, () -> meter.read(new Table(Rules.CLASSIC, "..*").game));
    }
}
