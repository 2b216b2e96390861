package minesweeper.dealing.noguess;

import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/**
 * Changes a layout wherever its clearing gets stuck. Mines are added and taken away by turns, close to the trouble,
 * so that they stay evenly spread.
 */
final class Repair {
    /** How many stuck numbers are looked at, to choose the one that needs the fewest changes. */
    private static final int CANDIDATES = 4;

    // The budget counts spots visited, not time, so that a seed gives the same answer on any machine.
    private static final long BUDGET = 20_000_000;
    private static final int COST_OF_A_CHANGE = 20;
    private static final int LEAST_COST_OF_A_SWEEP = 1000;

    private final Layout layout;
    private final Clearing clearing;
    private final int firstCell;
    private final SplittableRandom random;
    private final BooleanSupplier cancelled;
    private final CellList sealedSafeSpots = new CellList();
    private final CellList walls = new CellList();
    private boolean sealedListed;
    private long changes;
    private long sweeps;

    Repair(Layout layout, Clearing clearing, int firstCell, SplittableRandom random, BooleanSupplier cancelled) {
        this.cancelled = cancelled;
        this.layout = layout;
        this.clearing = clearing;
        this.firstCell = firstCell;
        this.random = random;
    }

    /**
     * Makes passes until one needs no change, and tells whether that came before the budget ran out.
     *
     * @param pairs whether the board may need two numbers at a time
     */
    boolean run(boolean pairs) {
        while (!givesUp()) {
            if (pass(pairs)) {
                return true;
            }
        }
        return false;
    }

    private boolean givesUp() {
        long work = sweeps * Math.max(layout.spots(), LEAST_COST_OF_A_SWEEP) + changes * COST_OF_A_CHANGE;
        return work > BUDGET || cancelled.getAsBoolean();
    }

    /** Clears the board from the first click, and tells whether that took no change. If so, it needs no guess. */
    private boolean pass(boolean pairs) {
        sweeps++;
        long before = changes;
        sealedListed = false;
        clearing.start(layout.spot(firstCell));
        while (!(pairs ? clearing.advance() : clearing.advanceWithoutPairs())) {
            if (givesUp()) {
                return false;
            }
            if (!settleNumber()) {
                enterSealedArea();
            }
        }
        restoreMineCount();
        return changes == before;
    }

    private boolean isShortOfMines() {
        int missing = layout.size().mines() - layout.mineCount();
        return missing == 0 ? random.nextBoolean() : missing > 0;
    }

    /** Fills the undecided neighbours of a stuck number with mines, or empties them. */
    private boolean settleNumber() {
        boolean fill = isShortOfMines();
        int best = CellList.NONE;
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < CANDIDATES && fewest > 1; i++) {
            int number = clearing.frontier().pick(random, spot -> clearing.undecidedAround(spot) > 0);
            if (number == CellList.NONE) {
                return false;
            }
            int lacking = clearing.minesLacking(number);
            int flips = fill ? clearing.undecidedAround(number) - lacking : lacking;
            if (flips < fewest) {
                best = number;
                fewest = flips;
            }
        }
        for (int step : layout.steps(best)) {
            if (clearing.isUndecided(best + step) && layout.isMine(best + step) != fill) {
                clearing.flip(best + step);
                changes++;
            }
        }
        return true;
    }

    /** No number touches what is left, since mines wall it in: fills a cell of it, or breaks through the wall. */
    private void enterSealedArea() {
        if (!sealedListed) {
            listSealedAreas();
        }
        changes++;
        if (layout.mineCount() < layout.size().mines()) {
            clearing.flip(sealedSafeSpots.pick(random, this::isUndecidedAndSafe));
            return;
        }
        int wall = walls.pick(random, this::isWall);
        if (wall == CellList.NONE) {
            listSealedAreas();
            wall = walls.pick(random, this::isWall);
        }
        clearing.breach(wall);
    }

    private void listSealedAreas() {
        sweeps++;
        sealedListed = true;
        sealedSafeSpots.clear();
        walls.clear();
        for (int spot = 0; spot < layout.spots(); spot++) {
            if (isUndecidedAndSafe(spot)) {
                sealedSafeSpots.push(spot);
            } else if (isWall(spot)) {
                walls.push(spot);
            }
        }
    }

    private boolean isUndecidedAndSafe(int spot) {
        return clearing.isUndecided(spot) && !layout.isMine(spot);
    }

    private boolean isWall(int spot) {
        return layout.isMine(spot) && !clearing.isUndecided(spot) && clearing.undecidedAround(spot) > 0;
    }

    private void restoreMineCount() {
        int wanted = layout.size().mines();
        while (layout.mineCount() != wanted) {
            int cell = random.nextInt(layout.size().cells());
            int spot = layout.spot(cell);
            if (layout.isMine(spot) == layout.mineCount() > wanted
                    && !layout.size().isNear(cell, firstCell)) {
                layout.flip(spot);
                changes++;
            }
        }
    }
}
