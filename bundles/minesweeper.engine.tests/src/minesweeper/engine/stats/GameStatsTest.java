package minesweeper.engine.stats;

import static minesweeper.engine.play.Rules.CLASSIC;
import static minesweeper.engine.play.Rules.TOURNAMENT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.OptionalDouble;
import minesweeper.engine.play.Table;
import org.junit.jupiter.api.Test;

class GameStatsTest {
    @Test
    void threeBvIsOpeningsPlusLoneNumbers() {
        assertEquals(new BoardStats(7, 2, 3, 7), BoardStats.of(Table.field("..*.*..*..*...")));
    }

    @Test
    void anOpeningIsSolvedOnlyWhenAllItsZerosAreOpen() {
        Table table =
                new Table(TOURNAMENT, "....*.*.").rightClick(1, 0).click(0, 0).click(5, 0);
        assertEquals(1, GameStats.of(table.game).bbbvSolved());
        assertEquals(2, GameStats.of(table.rightClick(1, 0).click(1, 0).game).bbbvSolved());
    }

    @Test
    void figuresFollowFromTimeAndClicks() {
        GameStats stats = GameStats.of(new Table(TOURNAMENT, ".*.*.")
                .click(0, 0)
                .click(0, 0)
                .after(1600)
                .click(2, 0)
                .game);
        assertEquals(OptionalDouble.of(1), stats.bbbvPerSecond());
        assertEquals(OptionalDouble.of(3), stats.estimatedSeconds());
        assertEquals(OptionalDouble.of(2.0 / 3), stats.efficiency());
        assertEquals(OptionalDouble.of(2), stats.rqp());
        assertEquals(32, stats.path());
        assertEquals(OptionalDouble.empty(), stats.stnb());
    }

    @Test
    void aGameWonInNoTimeHasNoSpeed() {
        assertEquals(
                OptionalDouble.empty(),
                GameStats.of(new Table(CLASSIC, "..*").click(0, 0).game).bbbvPerSecond());
    }
}
