package minesweeper.clicks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import minesweeper.clicks.stored.FewestCounts;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.BoardStats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FewestClicksTest {
    private static final BooleanSupplier NEVER = () -> false;

    /** Returns the length of an exact solution, which has been seen to clear the board. */
    static int fewest(Minefield field) {
        Solution solution = FewestClicks.of(field, NEVER).orElseThrow();
        assertTrue(solution.complete(), field.toString());
        return played(solution);
    }

    private static int played(Solution solution) {
        Game game = solution.recording().play();
        assertEquals(Status.CLEARED, game.status());
        assertEquals(solution.clicks().size(), game.clicks().total());
        assertEquals(game.clicks().total(), game.clicks().effective());
        return game.clicks().total();
    }

    private static Minefield random(String level, long seed) {
        BoardSize size = BoardSize.parse(level);
        return RandomMines.safeStart(size, (int) (seed % size.cells()), seed);
    }

    @Test
    void otherShapesGetAReasonAndNoCount() {
        for (Shape shape : Shapes.all()) {
            Minefield field = Minefield.of(new BoardSize(3, 3, 0, shape), 4);
            boolean square = field.size().isSquare();
            assertEquals(square, FewestClicks.whyUnsupported(field.size()).isEmpty());
            assertEquals(square, FewestCounts.exact(field, () -> false).isPresent());
        }
    }

    @Test
    void oneFlagServesSeveralChords() {
        // Of a 3BV of 8: a left click, the flag, and three chords around it.
        assertEquals(5, fewest(Minefield.of(3, 3, 4)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1x1/0", "9x1/3", "2x7/3", "3x3/8", "4x4/2", "4x4/4", "5x3/3", "3x6/3", "5x4/3"})
    void noPlayIsShorterOnATinyBoard(String level) {
        for (int seed = 0; seed < 20; seed++) {
            Minefield field = random(level, seed);
            assertEquals(EveryPlay.fewestClicks(field), fewest(field), field.toString());
        }
    }

    /** The sweep then meets other states, so a rule that drops a needed one shows. */
    @ParameterizedTest
    @ValueSource(strings = {"6x5/5", "7x6/6", "8x7/11", "9x9/10", "16x16/40", "12x12/45"})
    void turningABoardChangesNothing(String level) {
        for (int seed = 0; seed < 40; seed++) {
            Minefield field = random(level, seed);
            BoardSize size = field.size();
            IntStream turned = Arrays.stream(field.mineCells())
                    .map(mine -> (size.width() - 1 - size.x(mine)) * size.height() + size.y(mine));
            assertEquals(
                    fewest(field),
                    fewest(Minefield.of(size.height(), size.width(), turned.toArray())),
                    field.toString());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"30x20/130", "20x30/130", "1000x4/700", "1000x1000/10"})
    void theBoundLeavesRoomFor(String level) {
        Minefield field = random(level, 1);
        assertTrue(fewest(field) <= BoardStats.of(field).zini());
    }

    @Test
    void pastTheBoundTheAnswerLiesBetweenTheFewestAndZini() {
        for (int seed = 0; seed < 20; seed++) {
            Minefield field = random("20x20/70", seed);
            Solution found = FewestClicks.solve(field, new Dominance(), 0, NEVER);
            assertFalse(found.complete());
            assertTrue(played(found) >= fewest(field));
            assertTrue(played(found) <= BoardStats.of(field).zini());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"70x70/1000", "200x200/8000"})
    void aBoardTooWideToSweepStillBeatsZini(String level) {
        Minefield field = random(level, 1);
        Solution found = FewestClicks.of(field, NEVER).orElseThrow();
        assertFalse(found.complete());
        assertTrue(played(found) < 0.98 * BoardStats.of(field).zini());
    }

    @ParameterizedTest
    @ValueSource(strings = {"expert", "200x200/8000"})
    void aSearchEndsWhenItIsCancelled(String level) {
        AtomicInteger polls = new AtomicInteger();
        assertEquals(Optional.empty(), FewestClicks.of(random(level, 1), () -> polls.incrementAndGet() > 2));
        assertEquals(3, polls.get());
    }
}
