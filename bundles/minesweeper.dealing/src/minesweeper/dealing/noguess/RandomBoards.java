package minesweeper.dealing.noguess;

import java.util.SplittableRandom;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.play.Grade;

/** Draws random boards and grades them. Nearly all are thrown away, so it finds that out as cheaply as it can. */
final class RandomBoards {
    private static final int ROW_SHIFT = 10;
    private static final int COLUMN_MASK = (1 << ROW_SHIFT) - 1;

    private final Layout layout;
    private final Clearing clearing;
    private final Rounds rounds;
    private final BoardSize size;
    private final int firstCell;
    private final SplittableRandom random;
    private final RowClearing rows;

    /** The row and column of each cell that may hold a mine. Those that do come first. */
    private final int[] pool;

    RandomBoards(Layout layout, Clearing clearing, Rounds rounds, int firstCell, SplittableRandom random) {
        this.layout = layout;
        this.clearing = clearing;
        this.rounds = rounds;
        this.firstCell = firstCell;
        this.random = random;
        size = layout.size();
        rows = new RowClearing(size);
        pool = poolOf(size, firstCell);
    }

    /** In plain loops, since a Medium board is found in about the time that a stream takes for this. */
    private static int[] poolOf(BoardSize size, int firstCell) {
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        int spared = NoGuessDealer.needsOpening(size, firstCell) ? size.neighbours(firstCell, around) : 0;
        boolean[] safe = new boolean[size.cells()];
        safe[firstCell] = true;
        for (int i = 0; i < spared; i++) {
            safe[around[i]] = true;
        }
        int[] places = new int[safe.length - spared - 1];
        int width = size.width();
        for (int y = 0, cell = 0, count = 0; cell < safe.length; y++) {
            for (int x = 0; x < width; x++, cell++) {
                if (!safe[cell]) {
                    places[count++] = y << ROW_SHIFT | x;
                }
            }
        }
        return places;
    }

    /** Draws a board, and tells whether it has a grade. The layout holds the board only if it has. */
    boolean next(Grade grade) {
        shuffle();
        if (!RowClearing.fits(size)) {
            fillLayout();
            return rounds.hasGrade(layout.spot(firstCell), grade);
        }
        rows.removeMines();
        for (int i = 0; i < size.mines(); i++) {
            rows.addMine(pool[i] & COLUMN_MASK, pool[i] >> ROW_SHIFT);
        }
        rows.start(firstCell);
        if (rows.hasCoinToss()) {
            return false;
        }
        boolean found = switch (grade) {
            case EASY -> rows.advanceBySingleNumbers();
            case MEDIUM -> !rows.advanceBySingleNumbers() && rows.advance();
            case HARD, EVIL -> !rows.advance() && deepRoundsGive(grade);
        };
        if (found) {
            fillLayout();
        }
        return found;
    }

    void fillLayout() {
        layout.clear();
        for (int i = 0; i < size.mines(); i++) {
            layout.flip(layout.spot(pool[i] & COLUMN_MASK, pool[i] >> ROW_SHIFT));
        }
    }

    private void shuffle() {
        for (int i = 0; i < size.mines(); i++) {
            // Scaling 63 random bits spares a division, and is off by less than one part in 10^12.
            int pick = i + (int) Math.multiplyHigh(random.nextLong() >>> 1, 2L * (pool.length - i));
            int place = pool[pick];
            pool[pick] = pool[i];
            pool[i] = place;
        }
    }

    private boolean deepRoundsGive(Grade grade) {
        fillLayout();
        rows.handOver(layout, clearing);
        return rounds.playOn(Rounds.hardest(grade)) >= Rounds.easiest(grade);
    }
}
