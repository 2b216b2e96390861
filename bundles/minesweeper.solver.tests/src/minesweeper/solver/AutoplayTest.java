package minesweeper.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Guesses;
import minesweeper.solver.Autoplay.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoplayTest {
    @Test
    void theSeedDecidesTheResultWhateverTheThreads() {
        assertEquals(run(BoardSize.EXPERT, Start.SAFE, 60, 1), run(BoardSize.EXPERT, Start.SAFE, 60, 3));
    }

    @Test
    void neighbouringSeedsDoNotShareBoards() {
        assertNotEquals(
                Autoplay.board(BoardSize.EXPERT, Start.SAFE, 1, 1), Autoplay.board(BoardSize.EXPERT, Start.SAFE, 2, 0));
    }

    @ParameterizedTest
    @CsvSource({"beginner, SAFE, 0.917", "beginner, OPENING, 0.972", "intermediate, SAFE, 0.782"})
    void winRatesAreNearTheBestKnown(String level, Start start, double known) {
        Result result = run(BoardSize.parse(level), start, 500, 2);
        assertEquals(known, result.winRate(), 3 * result.standardError());
    }

    @ParameterizedTest
    @CsvSource({"1x1/0", "1x9/0", "3x3/8", "1000x1000/20"})
    void boardsThatCannotBeLostAreWon(String level) {
        assertEquals(new Result(1, 1), run(BoardSize.parse(level), Start.OPENING, 1, 1));
    }

    @Test
    void progressCountsEachGameInTurn() {
        List<Long> reported = new ArrayList<>();
        Autoplay.run(BoardSize.BEGINNER, Start.SAFE, Guesses.REAL, 4, 1, 2, reported::add, () -> false);
        assertEquals(List.of(1L, 2L, 3L, 4L), reported);
    }

    @Test
    void aCancelledRunReturnsTheGamesFinishedSoFar() {
        AtomicLong done = new AtomicLong();
        Result result = Autoplay.run(
                BoardSize.BEGINNER, Start.SAFE, Guesses.REAL, Long.MAX_VALUE, 1, 2, done::set, () -> done.get() >= 10);
        assertTrue(result.games() == 10 || result.games() == 11, result::toString);
    }

    private static Result run(BoardSize size, Start start, int games, int threads) {
        return Autoplay.run(size, start, Guesses.REAL, games, 7, threads, done -> {}, () -> false);
    }

    @Test
    void theSolverWinsEveryGameInWhichForcedGuessesAreSafe() {
        for (Guesses guesses : List.of(Guesses.FAIR, Guesses.STRICT, Guesses.LUCKY)) {
            assertEquals(
                    new Autoplay.Result(30, 30),
                    Autoplay.run(
                            BoardSize.EXPERT, Start.SAFE, guesses, 30, guesses.ordinal(), 2, done -> {}, () -> false));
        }
    }
}
