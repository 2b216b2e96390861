package minesweeper.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.stats.Meter;
import org.junit.jupiter.api.Test;

class CountersTest {
    private static final List<Figure> ALL = List.of(Measure.values());

    private final World world = new World();

    private static List<String> shown(GameSession session) {
        return Counters.inPlay(ALL, new Meter(session.game().minefield()).read(session.game(), session.nowMs()));
    }

    private static String of(Measure measure, List<String> values) {
        return values.get(measure.ordinal());
    }

    @Test
    void duringPlayTheRowsAreTheSameWhereverTheMinesAre() {
        List<List<String>> rows = new ArrayList<>();
        for (Minefield mines : List.of(Minefield.of(9, 1, 0, 2, 4), Minefield.of(9, 1, 0, 2, 8))) {
            GameSession session = world.start(SessionState.given(mines, Game.NO_CELL, World.RULES));
            session.open(1);
            world.waitMs(2000);
            session.mark(4);
            rows.add(shown(session));
        }
        assertEquals(rows.get(0), rows.get(1));
        assertEquals(
                List.of("2.000", "2", "1", "1", "0", "48.0", "1.00", "1"),
                rows.get(0).stream().filter(value -> !value.isEmpty()).toList());
    }

    @Test
    void afterALossEveryRowShows() {
        GameSession session = world.begun();
        world.waitMs(500);
        session.open(0);
        assertEquals("1/2", of(Measure.BBBV_SOLVED, shown(session)));
        assertEquals("1.00", of(Measure.ESTIMATED_TIME, shown(session)));
        assertFalse(shown(session).contains(""));
    }

    @Test
    void aReplayShowsEveryRowAtEveryMoment() {
        Game game = world.begun().game();
        assertFalse(Counters.inReplay(ALL, GameStats.of(game)).contains(""));
    }
}
