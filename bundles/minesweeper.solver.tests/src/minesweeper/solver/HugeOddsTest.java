package minesweeper.solver;

import static minesweeper.solver.OddsTest.exact;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.RandomMines;
import org.junit.jupiter.api.Test;

/** Positions whose numbers of layouts are far beyond a double, and the limits. */
class HugeOddsTest {
    /** Two 1s that share three cells: one mine among those, or one among the five that each has to itself. */
    private static final String[] TILE = {"?????", "?1?1?", "?????"};

    private static final int SHARED_CELL = 2;
    private static final int TANGLE_SIDE = 70;

    @Test
    void aMillionCellsWithThousandsOfComponentsAreCountedExactly() {
        Position position = Positions.scattered(new BoardSize(1000, 1000, 200_000), 0.03, 1);
        assertEquals(200_000, expectedMines(position, exact(position)), 1e-4);
    }

    @Test
    void thousandsOfEqualComponentsShareTheSpareMinesEqually() {
        // Of 200 x 15 tiles, 1,000 must hold a second mine.
        Odds.Exact odds = exact(tiles(200, 15, 3000 + 1000));
        assertEquals(2 / 3.0 / 3, odds.probability(SHARED_CELL), 1e-12);
        assertEquals(1 / 3.0 / 5, odds.probability(0), 1e-12);
    }

    @Test
    void aMineCountAtItsLowestIsProofInEveryComponent() {
        Odds.Exact odds = exact(tiles(200, 15, 3000));
        assertEquals(3000 * 10, odds.safeCells().length);
        assertEquals(1 / 3.0, odds.probability(SHARED_CELL), 1e-12);
    }

    @Test
    void oneComponentOfThousandsOfCellsIsCountedExactly() {
        Minefield field = RandomMines.safeStart(new BoardSize(1000, 5, 1700), 0, 2);
        Position position = Positions.showing(field, cell -> cell / 1000 == 1 && cell % 2 == 1);
        assertEquals(1700, expectedMines(position, exact(position)), 1e-6);
    }

    @Test
    void pastTheLimitOnlyProvenCellsAreNamed() {
        Minefield field = tangledField();
        Odds.Incomplete odds = assertInstanceOf(Odds.Incomplete.class, Odds.of(tangle(field), () -> false));
        assertTrue(odds.safeCells().length > 0);
        assertTrue(Arrays.stream(odds.safeCells()).noneMatch(field::isMine));
        assertTrue(Arrays.stream(odds.mineCells()).allMatch(field::isMine));
    }

    @Test
    void aMeshThatWouldOutgrowTheMemoryLimitIsIncomplete() {
        String[] rows = IntStream.range(0, 25)
                .mapToObj(y -> y % 2 == 0 ? "?".repeat(25) : "?4".repeat(12) + "?")
                .toArray(String[]::new);
        assertInstanceOf(Odds.Incomplete.class, Odds.of(Positions.of(300, rows), () -> false));
    }

    @Test
    void aKnightsFrontierThatIsTooWideByRowsAndByColumnsIsCountedExactly() {
        Position position = Positions.of(
                Shapes.KNIGHT,
                120,
                "?????????????????01?101??01??0",
                "???????????????1???003?1???10?",
                "????????????????322?302?2?3?1?",
                "??????????????????2302?2???1?1",
                "??????????????????1?403???????",
                "???????????????3?2?2?2?2??????",
                "??????????????2?32205?2???????",
                "????????????23??03??14????????",
                "??????????????303?0?3?3???????",
                "?????????????3?412??21????????",
                "??????????????201221??13??????",
                "?????????????3???1??1?????????",
                "?????????????3303?1??23???????",
                "????????????23?223?2?2??1?????",
                "????????????4?0?2?????????????",
                "????????????1?021?????????????");
        assertEquals(120, expectedMines(position, exact(position)), 1e-9);
    }

    /** The costliest position that a search has found. */
    @Test
    void aHundredCellsAreCountedExactlyEvenPastTheLimits() {
        Position position = Positions.of(
                Shapes.TORUS,
                36,
                "????3?????",
                "?3???3???3",
                "3???4?????",
                "???????3??",
                "??3?3???3?",
                "???3?????3",
                "?3????3?3?",
                "??4??3???3",
                "3????4??3?",
                "3??3???4??");
        assertEquals(36, expectedMines(position, exact(position)), 1e-9);
    }

    @Test
    void aMeshOfAnyShapeIsAnsweredTrulyAfterLittleWork() {
        for (Shape shape : Positions.shapes()) {
            Minefield field = RandomMines.safeStart(new BoardSize(TANGLE_SIDE, TANGLE_SIDE, 2000, shape), 0, 3);
            Odds.Proven odds = (Odds.Proven) Odds.of(Positions.showing(field, cell -> cell % 3 == 0), () -> false);
            assertTrue(odds.work() < 10_000_000, shape.id());
            assertTrue(Arrays.stream(odds.safeCells()).noneMatch(field::isMine));
            assertTrue(Arrays.stream(odds.mineCells()).allMatch(field::isMine));
        }
    }

    @Test
    void aLongCountStopsAtTheFirstPollAfterItIsCancelled() {
        AtomicInteger polls = new AtomicInteger();
        Odds odds = Odds.of(tiles(200, 15, 4000), () -> polls.incrementAndGet() >= 3);
        assertInstanceOf(Odds.Cancelled.class, odds);
        assertEquals(3, polls.get());
    }

    static Minefield tangledField() {
        return RandomMines.safeStart(new BoardSize(TANGLE_SIDE, TANGLE_SIDE, 1500), 0, 3);
    }

    /** Opens every other cell of every other row, which joins the whole board into one mesh. */
    static Position tangle(Minefield field) {
        return Positions.showing(field, cell -> cell % 2 == 1 && cell / TANGLE_SIDE % 2 == 1);
    }

    private static Position tiles(int across, int down, int mines) {
        return Positions.of(
                mines,
                IntStream.range(0, down * TILE.length)
                        .mapToObj(y -> TILE[y % TILE.length].repeat(across))
                        .toArray(String[]::new));
    }

    private static double expectedMines(Position position, Odds.Exact odds) {
        return IntStream.range(0, position.size().cells())
                .mapToDouble(odds::probability)
                .sum();
    }
}
