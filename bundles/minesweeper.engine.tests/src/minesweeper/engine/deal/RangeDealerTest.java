package minesweeper.engine.deal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.stats.BoardStats;
import org.junit.jupiter.api.Test;

class RangeDealerTest {
    private static final LongSupplier STOPPED_CLOCK = () -> 0;

    /** Has no quick way, as a plug-in's dealer has none. */
    private static final Dealer PLAIN =
            (size, first, seed, cancelled) -> new Deal.Dealt(RandomMines.safeStart(size, first, seed));

    private static Minefield deal(Dealer dealer, BoardSize size, int first, BbbvRange range, long seed) {
        Deal deal = new Wishes(range).applyTo(dealer, STOPPED_CLOCK).deal(size, first, seed, () -> false);
        return assertInstanceOf(Deal.Dealt.class, deal).minefield();
    }

    private static int bbbv(Minefield board) {
        return BoardStats.of(board).bbbv();
    }

    @Test
    void bitsCountTheSame3bvAsTheStatistics() {
        SplittableRandom random = new SplittableRandom(1);
        for (int width : new int[] {1, 2, 3, 9, 30, 63, 64, 65, 127, 128, 130}) {
            for (int i = 0; i < 200; i++) {
                Shape shape = Shapes.all().get(i % Shapes.all().size());
                int columns = Math.max(width, shape.smallestSide());
                int rows = random.nextInt(Math.max(2, shape.smallestSide()), 12);
                BoardSize size = new BoardSize(columns, rows, random.nextInt(columns * rows / 3 + 1), shape);
                Minefield board = RandomMines.safeStart(size, random.nextInt(size.cells()), random.nextLong());
                MineBits bits = new MineBits(size);
                IntStream.of(board.mineCells()).map(bits::spot).forEach(bits::flip);
                int bbbv = bbbv(board);
                assertEquals(bbbv, bits.bbbv(), board::toString);
                assertTrue(bits.isIn(new BbbvRange(bbbv, bbbv)), board::toString);
                assertFalse(bits.isIn(new BbbvRange(bbbv + 1, bbbv + 9)) || bits.isIn(new BbbvRange(0, bbbv - 1)));
                assertEquals(board, bits.toMinefield());
            }
        }
    }

    @Test
    void everyShapeIsDealtInARange() {
        for (Shape shape : Shapes.all()) {
            BoardSize size = shape.levels().get(0);
            for (Dealer dealer : List.of(new RandomDealer(true), PLAIN)) {
                Minefield board = deal(dealer, size, 40, new BbbvRange(12, 12), 1);
                assertEquals(size, board.size());
                assertEquals(12, bbbv(board));
            }
        }
    }

    @Test
    void everyBoardInTheRangeIsEquallyLikely() {
        BoardSize size = new BoardSize(4, 3, 2);
        Set<Minefield> fitting = new HashSet<>();
        for (int one = 1; one < size.cells(); one++) {
            for (int other = 1; other < one; other++) {
                fitting.add(Minefield.of(4, 3, one, other));
            }
        }
        fitting.removeIf(board -> bbbv(board) < 3 || bbbv(board) > 6);
        for (Dealer dealer : List.of(new RandomDealer(false), PLAIN)) {
            Map<Minefield, Long> counts = LongStream.range(0, 400L * fitting.size())
                    .mapToObj(seed -> deal(dealer, size, 0, new BbbvRange(3, 6), seed))
                    .collect(Collectors.groupingBy(board -> board, Collectors.counting()));
            assertEquals(fitting, counts.keySet());
            // Four standard deviations.
            counts.values().forEach(count -> assertEquals(400, count, 80));
        }
    }

    @Test
    void aRangeTooRareToDrawIsReachedAndKeepsTheOpening() {
        Minefield board = deal(new RandomDealer(true), BoardSize.EXPERT, 45, new BbbvRange(30, 30), 1);
        assertEquals(30, bbbv(board));
        assertTrue(board.isZero(45));
        assertEquals(341360073, Arrays.hashCode(board.mineCells()), "A seed gives the same board in every release");
    }

    @Test
    void aCrowdedOpeningSparesAsManyNeighboursAsItCan() {
        Minefield board = deal(new RandomDealer(true), new BoardSize(4, 4, 13), 0, new BbbvRange(3, 3), 1);
        assertFalse(board.isMine(0));
        assertEquals(1, board.number(0));
    }

    @Test
    void aRangeThatIsNeverMetIsRefusedWithinFiveSeconds() {
        for (Dealer dealer : List.of(new RandomDealer(false), PLAIN)) {
            AtomicLong now = new AtomicLong();
            Deal deal = new Wishes(new BbbvRange(70, 80))
                    .applyTo(dealer, () -> now.addAndGet(10_000_000))
                    .deal(new BoardSize(9, 9, 1), 0, 1, () -> false);
            assertEquals(
                    new Deal.Refused("No 9x9/1 board with a 3BV from 70 to 80 was found. Try a wider range."), deal);
            assertTrue(now.get() < TimeUnit.SECONDS.toNanos(5));
        }
    }

    @Test
    void aBlankEndSetsNoLimitAndARangeMustSuitItsSize() {
        assertEquals(new BbbvRange(1, 12), BbbvRange.parse(" ", "１２", BoardSize.BEGINNER));
        assertEquals(new BbbvRange(30, 71), BbbvRange.parse("30", "", BoardSize.BEGINNER));
        assertThrows(IllegalArgumentException.class, () -> BbbvRange.parse("72", "", BoardSize.BEGINNER));
    }

    @Test
    void theDealersOwnRefusalAndACancelAreHandedOn() {
        Wishes wishes = new Wishes(new BbbvRange(5, 9));
        Deal refusal = new Deal.Refused("No room");
        assertEquals(
                refusal,
                wishes.applyTo((size, first, seed, cancelled) -> refusal, STOPPED_CLOCK)
                        .deal(BoardSize.BEGINNER, 0, 1, () -> false));
        assertEquals(
                new Deal.Cancelled(),
                wishes.applyTo(new RandomDealer(false), STOPPED_CLOCK).deal(BoardSize.EXPERT, 0, 1, () -> true));
    }
}
