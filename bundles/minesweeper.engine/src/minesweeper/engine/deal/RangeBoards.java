package minesweeper.engine.deal;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.RandomMines;

/**
 * Random boards whose 3BV is in a range. It draws whole boards for as long as that is quick, which makes all in the
 * range equally likely. After that it moves one mine at a time towards the range, and then about inside it.
 */
public final class RangeBoards {
    /** The cells of all draws together. Counting them, and not time, gives a seed the same board on any machine. */
    private static final int REDRAW_BUDGET = 200_000_000;

    /** Drawing a smaller board takes about as long as one of this many cells. */
    private static final int LEAST_COST = 80;

    /** How often each mine is tried elsewhere inside the range, so that the way there leaves little trace. */
    private static final int SHUFFLES = 30;

    private final BbbvRange range;
    private final SplittableRandom random;
    private final MineBits bits;
    /** The spots that hold a mine in every board. */
    private final int[] fixed;
    /** The spots that may hold one. Those that do come first. */
    private final int[] pool;

    private final int loose;
    private final int shufflingMoves;
    private final int movesPerPoll;
    private int drawsLeft;

    /** Spares the cells that {@link RandomMines} does, or none if the first cell is {@link Game#NO_CELL}. */
    public RangeBoards(BoardSize size, int firstCell, boolean opening, BbbvRange range, long seed) {
        this.range = range;
        random = new SplittableRandom(seed);
        bits = new MineBits(size);
        IntPredicate spared = cell -> opening && size.isNear(cell, firstCell);
        int[] far = spots(size, firstCell, spared.negate());
        boolean crowded = size.mines() > far.length;
        fixed = crowded ? far : new int[0];
        pool = crowded ? spots(size, firstCell, spared) : far;
        loose = size.mines() - fixed.length;
        drawsLeft = REDRAW_BUDGET / Math.max(size.cells(), LEAST_COST);
        shufflingMoves = Math.min(SHUFFLES * loose, drawsLeft / 10);
        movesPerPoll = drawsLeft / 10_000 + 1;
    }

    private int[] spots(BoardSize size, int firstCell, IntPredicate wanted) {
        return IntStream.range(0, size.cells())
                .filter(cell -> cell != firstCell && wanted.test(cell))
                .map(bits::spot)
                .toArray();
    }

    /** Returns another board. It looks until it is cancelled, and then returns nothing. */
    public Optional<Minefield> next(BooleanSupplier cancelled) {
        while (drawsLeft > 0) {
            if (drawsLeft-- % movesPerPoll == 0 && cancelled.getAsBoolean()) {
                return Optional.empty();
            }
            draw();
            if (bits.isIn(range)) {
                return Optional.of(bits.toMinefield());
            }
        }
        return walk(cancelled);
    }

    private void draw() {
        bits.clear();
        for (int spot : fixed) {
            bits.flip(spot);
        }
        for (int i = 0; i < loose; i++) {
            swap(i, i + random.nextInt(pool.length - i));
            bits.flip(pool[i]);
        }
    }

    private Optional<Minefield> walk(BooleanSupplier cancelled) {
        int distance = range.distance(bits.bbbv());
        int inside = 0;
        for (long moves = 0; distance > 0 || inside++ < shufflingMoves; moves++) {
            if (moves % movesPerPoll == 0 && cancelled.getAsBoolean()) {
                return Optional.empty();
            }
            if (loose > 0 && loose < pool.length) {
                distance = tryMove(distance);
            }
        }
        return Optional.of(bits.toMinefield());
    }

    /** Moves a mine unless that leads away from the range, and returns the distance that is left. */
    private int tryMove(int distance) {
        int from = random.nextInt(loose);
        int to = random.nextInt(loose, pool.length);
        bits.flip(pool[from]);
        bits.flip(pool[to]);
        int after = range.distance(bits.bbbv());
        if (after <= distance) {
            swap(from, to);
            return after;
        }
        bits.flip(pool[from]);
        bits.flip(pool[to]);
        return distance;
    }

    private void swap(int one, int other) {
        int spot = pool[one];
        pool[one] = pool[other];
        pool[other] = spot;
    }
}
