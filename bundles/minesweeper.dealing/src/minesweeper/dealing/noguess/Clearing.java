package minesweeper.dealing.noguess;

import java.util.Arrays;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.solver.odds.Knowledge;

/**
 * Clears a known layout as a careful player would: by what one number shows, or two together. It looks at the mines
 * only to learn the numbers that it opens. The layout may change on the way, which is how boards are repaired.
 */
final class Clearing {
    private static final byte UNDECIDED = 0;
    private static final byte MINE_OR_MARGIN = 1;
    private static final byte OPEN = 2;

    /** Open, and waiting to be compared with the numbers around it. */
    private static final byte TO_PAIR = 3;

    /** Open, and waiting to be looked at alone. */
    private static final byte TO_CHECK = 4;

    private final Layout layout;
    private final Spots grid;
    private final byte[] states;
    private final int[] undecidedAround;
    private final byte[] minesLacking;
    private final byte[] freshStates;
    private final int[] provenByPair = new int[2 * Shape.MOST_NEIGHBOURS];
    private final CellList toCheck = new CellList();
    private final CellList toPair = new CellList();
    private final CellList frontier = new CellList();
    private int opened;
    private int minesFound;

    Clearing(Layout layout) {
        this.layout = layout;
        grid = layout.grid();
        states = new byte[layout.spots()];
        undecidedAround = new int[states.length];
        minesLacking = new byte[states.length];
        freshStates = new byte[states.length];
        for (int spot = 0; spot < states.length; spot++) {
            freshStates[spot] = layout.isOnBoard(spot) ? UNDECIDED : MINE_OR_MARGIN;
        }
    }

    /** Covers everything, and makes the first click. */
    void start(int firstSpot) {
        System.arraycopy(freshStates, 0, states, 0, states.length);
        grid.copyNeighbourSets(undecidedAround);
        Arrays.fill(minesLacking, (byte) 0);
        for (int spot = 0; spot < states.length; spot++) {
            if (layout.isMine(spot)) {
                for (int step : layout.steps(spot)) {
                    minesLacking[spot + step]++;
                }
            }
        }
        toCheck.clear();
        toPair.clear();
        frontier.clear();
        opened = 0;
        minesFound = 0;
        decide(firstSpot);
    }

    /**
     * Decides every spot, as at the end of a game. The caller then makes some undecided again, and lists the {@link
     * #frontier}.
     */
    void decideEverything() {
        for (int spot = 0; spot < states.length; spot++) {
            states[spot] = layout.canShowNumber(spot) ? OPEN : MINE_OR_MARGIN;
        }
        Arrays.fill(undecidedAround, 0);
        Arrays.fill(minesLacking, (byte) 0);
        toCheck.clear();
        toPair.clear();
        frontier.clear();
        minesFound = layout.mineCount();
        opened = layout.size().cells() - minesFound;
    }

    void undecide(int spot) {
        int mine = layout.isMine(spot) ? 1 : 0;
        int[] steps = grid.around(spot).steps();
        int[] backs = grid.around(spot).backs();
        for (int i = 0; i < steps.length; i++) {
            undecidedAround[spot + steps[i]] |= backs[i];
            minesLacking[spot + steps[i]] += mine;
        }
        states[spot] = UNDECIDED;
        minesFound -= mine;
        opened -= 1 - mine;
    }

    /** Makes every move that one or two numbers prove, and tells whether the rest follows from the mine count. */
    boolean advance() {
        while (!toCheck.isEmpty() || !toPair.isEmpty()) {
            if (toCheck.isEmpty()) {
                pair(toPair.pop());
            } else {
                check(toCheck.pop());
            }
        }
        return isCleared();
    }

    /** As {@link #advance}, with the moves that one number proves. */
    boolean advanceBySingleNumbers() {
        while (!toCheck.isEmpty()) {
            check(toCheck.pop());
        }
        return isCleared();
    }

    /** As {@link #advanceBySingleNumbers}, and then takes the numbers that are left for the {@link #frontier}. */
    boolean advanceWithoutPairs() {
        boolean cleared = advanceBySingleNumbers();
        while (!toPair.isEmpty()) {
            frontier.push(toPair.pop());
        }
        return cleared;
    }

    private boolean isCleared() {
        return minesLeft() == 0 || safeLeft() == 0;
    }

    int minesLeft() {
        return layout.mineCount() - minesFound;
    }

    int safeLeft() {
        return layout.size().cells() - layout.mineCount() - opened;
    }

    private void check(int number) {
        int undecided = undecidedAround[number];
        int lacking = minesLacking[number];
        if (lacking == 0 || lacking == Integer.bitCount(undecided)) {
            int[] steps = layout.steps(number);
            for (int left = undecided; left != 0; left &= left - 1) {
                decide(number + steps[Integer.numberOfTrailingZeros(left)]);
            }
            states[number] = OPEN;
        } else {
            states[number] = TO_PAIR;
            toPair.push(number);
        }
    }

    private void pair(int number) {
        if (states[number] != TO_PAIR) {
            return;
        }
        states[number] = OPEN;
        int undecided = undecidedAround[number];
        for (Spots.Partner partner : grid.around(number).partners()) {
            int other = number + partner.step();
            if (states[other] == OPEN && undecidedAround[other] != 0) {
                int own = undecided & ~partner.shared();
                int theirs = undecidedAround[other] & ~partner.sharedBack();
                int surplus = minesLacking[number] - minesLacking[other];
                boolean forced = surplus == Integer.bitCount(own) || -surplus == Integer.bitCount(theirs);
                if (forced && (own | theirs) != 0) {
                    wake(number);
                    decideProven(listProven(other, theirs, listProven(number, own, 0)));
                    return;
                }
            }
        }
        frontier.push(number);
    }

    /** Adds a set of a number's neighbours to those listed, and returns how many there are then. */
    private int listProven(int number, int set, int listed) {
        int[] steps = layout.steps(number);
        int count = listed;
        for (int left = set; left != 0; left &= left - 1) {
            provenByPair[count++] = number + steps[Integer.numberOfTrailingZeros(left)];
        }
        return count;
    }

    /** The order decides where a repair goes on, and so which board a seed gives. */
    private void decideProven(int count) {
        Arrays.sort(provenByPair, 0, count);
        for (int i = 0; i < count; i++) {
            decide(provenByPair[i]);
        }
    }

    /** Opens an undecided spot that is proven safe, or marks one that is proven to be a mine. */
    void decide(int spot) {
        int mine = layout.isMine(spot) ? 1 : 0;
        Spots.Around around = grid.around(spot);
        int[] steps = around.steps();
        int[] backs = around.backs();
        for (int i = steps.length - 1; i >= 0; i--) {
            int other = spot + steps[i];
            undecidedAround[other] &= ~backs[i];
            minesLacking[other] -= mine;
            wake(other);
        }
        if (mine == 1) {
            states[spot] = MINE_OR_MARGIN;
            minesFound++;
        } else {
            open(spot);
        }
    }

    private void open(int spot) {
        states[spot] = OPEN;
        opened++;
        wake(spot);
    }

    private void wake(int spot) {
        if (states[spot] == OPEN || states[spot] == TO_PAIR) {
            states[spot] = TO_CHECK;
            toCheck.push(spot);
        }
    }

    /** Puts a mine on an undecided spot, or takes its mine away. */
    void flip(int spot) {
        layout.flip(spot);
        for (int step : layout.steps(spot)) {
            minesLacking[spot + step] += layout.isMine(spot) ? 1 : -1;
            wake(spot + step);
        }
    }

    /** Takes away a mine that has been found, and opens its spot. Earlier steps may no longer hold. */
    void breach(int spot) {
        layout.flip(spot);
        minesFound--;
        open(spot);
    }

    /** Returns the numbers at which the clearing got stuck, among them some that have been settled since. */
    CellList frontier() {
        return frontier;
    }

    boolean isUndecided(int spot) {
        return states[spot] == UNDECIDED;
    }

    boolean isOpen(int spot) {
        return states[spot] >= OPEN;
    }

    int undecidedAround(int spot) {
        return Integer.bitCount(undecidedAround[spot]);
    }

    int minesLacking(int spot) {
        return minesLacking[spot];
    }

    /** Returns what the player would see. */
    Position position() {
        byte[] values = new byte[layout.size().cells()];
        for (int y = 0, cell = 0; cell < values.length; y++) {
            for (int spot = layout.spot(0, y); layout.isOnBoard(spot); spot++, cell++) {
                values[cell] = isOpen(spot) ? number(spot) : Position.COVERED;
            }
        }
        return new Position(layout.size(), values);
    }

    /** Returns what the player would see, with the mines that have been found. */
    Knowledge knowledge() {
        Knowledge knowledge = new Knowledge(position());
        for (int y = 0, cell = 0; y < layout.size().height(); y++) {
            for (int spot = layout.spot(0, y); layout.isOnBoard(spot); spot++, cell++) {
                if (states[spot] == MINE_OR_MARGIN && knowledge.isUndecided(cell)) {
                    knowledge.prove(cell, true);
                }
            }
        }
        return knowledge;
    }

    private byte number(int spot) {
        byte mines = 0;
        for (int step : layout.steps(spot)) {
            mines += layout.isMine(spot + step) ? 1 : 0;
        }
        return mines;
    }
}
