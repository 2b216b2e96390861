package minesweeper.engine.play;

import java.util.SplittableRandom;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;

/** Lays mines uniformly at random outside the cells that the first click protects. */
public final class RandomMines {
    private RandomMines() {}

    /** Keeps the first cell free. */
    public static Minefield safeStart(BoardSize size, int firstCell, long seed) {
        return lay(size, firstCell, false, new SplittableRandom(seed));
    }

    /** Keeps the first cell's neighbours free too, or as many of them as the mine count leaves room for. */
    public static Minefield openingStart(BoardSize size, int firstCell, long seed) {
        return lay(size, firstCell, true, new SplittableRandom(seed));
    }

    private static Minefield lay(BoardSize size, int firstCell, boolean opening, SplittableRandom random) {
        boolean[] taken = new boolean[size.cells()];
        taken[firstCell] = true;
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        int spared = opening ? size.neighbours(firstCell, around) : 0;
        for (int i = 0; i < spared; i++) {
            taken[around[i]] = true;
        }
        int[] free = new int[taken.length - 1 - spared];
        for (int cell = 0, count = 0; cell < taken.length; cell++) {
            if (!taken[cell]) {
                free[count++] = cell;
            }
        }
        int[] mines = new int[size.mines()];
        int far = Math.min(mines.length, free.length);
        draw(free, free.length, mines, 0, far, random);
        draw(around, spared, mines, far, mines.length, random);
        return Minefield.of(size, mines);
    }

    /** Fills a range of the mines with cells drawn from the pool without replacement. */
    private static void draw(int[] pool, int poolSize, int[] mines, int from, int to, SplittableRandom random) {
        int left = poolSize;
        for (int i = from; i < to; i++) {
            int pick = random.nextInt(left--);
            mines[i] = pool[pick];
            pool[pick] = pool[left];
        }
    }
}
