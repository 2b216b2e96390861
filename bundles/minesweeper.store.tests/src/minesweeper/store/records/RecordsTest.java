package minesweeper.store.records;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;
import minesweeper.store.Games;
import minesweeper.store.games.GameRows;
import minesweeper.store.games.StoredGame;
import minesweeper.store.games.Totals;
import org.junit.jupiter.api.Test;

class RecordsTest {
    private static final Totals.Score NONE = new Totals.Score(0, 0);

    private static List<StoredGame> wins(long... timesMs) {
        return LongStream.of(timesMs)
                .mapToObj(time -> GameRows.Entry.of(Games.won(time), false).game())
                .toList();
    }

    private static Totals best(BoardSize size, Dealing dealing, long timeMs) {
        OptionalLong time = OptionalLong.of(timeMs);
        return new Totals(new Level(size, dealing), NONE, 0, NONE, NONE, NONE, 0, 0, 0, time, time);
    }

    @Test
    void aWinOfExactlyARoundTimeIsNotUnderIt() {
        assertEquals(
                List.of(
                        new RoundTime(50, 1),
                        new RoundTime(55, 2),
                        new RoundTime(65, 3),
                        new RoundTime(70, 4),
                        new RoundTime(75, 5)),
                RoundTime.of(wins(49_999, 50_000, 64_000, 66_000, 70_000)));
        assertEquals(List.of(new RoundTime(2, 1), new RoundTime(3, 2)), RoundTime.of(wins(1500, 2500)));
        assertEquals(List.of(), RoundTime.of(wins()));
    }

    @Test
    void aGameLeftRunningOverLunchDoesNotLengthenTheList() {
        assertEquals(2, RoundTime.of(wins(5000, 6000, 9_000_000)).size());
    }

    @Test
    void theSumNeedsAllThreeLevelsOfOneBoardType() {
        Totals expert = best(BoardSize.EXPERT, Dealing.SAFE, 50_000);
        List<Totals> totals = new ArrayList<>(List.of(
                expert,
                best(GameStats.COMMUNITY_BEGINNER, Dealing.SAFE, 1000),
                best(BoardSize.BEGINNER, Dealing.SAFE, 2000),
                best(BoardSize.INTERMEDIATE, Dealing.NO_GUESS, 9000)));
        assertEquals(List.of(), TimeSum.including(expert.level(), totals));
        totals.add(best(BoardSize.INTERMEDIATE, Dealing.SAFE, 12_000));
        assertEquals(
                List.of(63_000L, 64_000L),
                TimeSum.including(expert.level(), totals).stream()
                        .map(TimeSum::totalMs)
                        .toList());
        assertEquals(1, TimeSum.including(totals.get(1).level(), totals).size());
        assertEquals(List.of(), TimeSum.including(Games.LEVEL, totals));
    }

    @Test
    void theBestIsTheLeastTimeAndTheMostSpeed() {
        List<StoredGame> wins = wins(2000, 0, 1000);
        assertEquals(Optional.of(wins.get(1)), Best.of(wins, Measure.TIME_MS));
        assertEquals(Optional.of(wins.get(2)), Best.of(wins, Measure.BBBV_PER_SECOND));
        assertEquals(Optional.empty(), Best.of(wins, Measure.OPENINGS));
    }
}
