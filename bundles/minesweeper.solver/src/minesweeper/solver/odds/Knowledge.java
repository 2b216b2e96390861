package minesweeper.solver.odds;

import java.util.Arrays;
import java.util.BitSet;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;

/**
 * A position and what has been proven about it: each covered cell is safe, a mine or undecided. A <em>clue</em> is an
 * opened cell with undecided neighbours, and it <em>owes</em> the mines that must lie among them. A change costs only
 * what it touches, so one object can follow a whole game.
 */
public final class Knowledge {
    /** Stands in where there is no cell to name. */
    public static final int NO_CELL = -1;

    private final BoardSize size;
    private final NeighbourMasks grid;
    private final short[] undecidedAround;
    private final short[] coveredAround;

    /** A cell's number, or 0 while it is covered, less the proven mines around it. */
    private final byte[] owed;

    /** 1 for a proven mine, else 0. */
    private final byte[] mines;

    /** The cells proven safe, of which some may have been opened since. */
    private final IntList safe = new IntList(32);

    /** Always holds one bit past the last cell, or else each removal would search the board for the new highest bit. */
    private final BitSet clues = new BitSet();

    private final IntList decisiveClues = new IntList(32);
    private int undecided;
    private int minesLeft;
    private int brokenClue = NO_CELL;

    /** Starts from a position, with some of its plainest mines already proven. Flags count as covered cells. */
    public Knowledge(Position position) {
        size = position.size();
        grid = NeighbourMasks.of(size);
        clues.set(size.cells());
        owed = position.values();
        byte[] covered = new byte[owed.length];
        for (int cell = 0; cell < owed.length; cell++) {
            covered[cell] = oneIf(owed[cell] >= Position.COVERED);
        }
        coveredAround = grid.windowsOf(covered);
        mines = minesAroundFullNumbers(covered);
        short[] minesAround = grid.windowsOf(mines);
        undecidedAround = new short[owed.length];
        int coveredCells = 0;
        int provenMines = 0;
        for (int cell = 0; cell < owed.length; cell++) {
            int number = covered[cell] == 0 ? owed[cell] : 0;
            owed[cell] = (byte) (number - Integer.bitCount(minesAround[cell]));
            undecidedAround[cell] = (short) (coveredAround[cell] & ~minesAround[cell]);
            coveredCells += covered[cell];
            provenMines += mines[cell];
        }
        undecided = coveredCells - provenMines;
        minesLeft = size.mines() - provenMines;
        for (int cell = 0; cell < owed.length; cell++) {
            if (covered[cell] == 0) {
                addClue(cell);
            }
        }
    }

    /** Copies what is known, to go on from it another way. */
    Knowledge(Knowledge other) {
        size = other.size;
        grid = other.grid;
        undecidedAround = other.undecidedAround.clone();
        coveredAround = other.coveredAround.clone();
        owed = other.owed.clone();
        mines = other.mines.clone();
        Arrays.stream(other.safe.toArray()).forEach(safe::add);
        clues.or(other.clues);
        Arrays.stream(other.decisiveClues.toArray()).forEach(decisiveClues::add);
        undecided = other.undecided;
        minesLeft = other.minesLeft;
        brokenClue = other.brokenClue;
    }

    /**
     * Marks with 1 the cells around each number that equals its covered neighbours. That finds most of the mines of a
     * game in progress, and in two passes it is several times quicker than proving them one by one.
     */
    private byte[] minesAroundFullNumbers(byte[] covered) {
        byte[] full = new byte[covered.length];
        for (int cell = 0; cell < full.length; cell++) {
            full[cell] =
                    oneIf(owed[cell] > 0 & covered[cell] == 0 & owed[cell] == Integer.bitCount(coveredAround[cell]));
        }
        short[] fullAround = grid.windowsOf(full);
        byte[] found = new byte[covered.length];
        for (int cell = 0; cell < found.length; cell++) {
            found[cell] = oneIf(covered[cell] != 0 & fullAround[cell] != 0);
        }
        return found;
    }

    private static byte oneIf(boolean condition) {
        return (byte) (condition ? 1 : 0);
    }

    public BoardSize size() {
        return size;
    }

    public NeighbourMasks grid() {
        return grid;
    }

    public boolean isOpen(int cell) {
        return (coveredAround[cell] & NeighbourMasks.CENTRE) == 0;
    }

    public boolean isUndecided(int cell) {
        return (undecidedAround[cell] & NeighbourMasks.CENTRE) != 0;
    }

    public boolean isMine(int cell) {
        return mines[cell] != 0;
    }

    /** Returns the window of undecided cells, which includes an undecided centre. */
    public int undecidedAround(int cell) {
        return undecidedAround[cell];
    }

    /** Returns the window of opened cells. Around an undecided cell all of them are clues. */
    public int openAround(int cell) {
        return grid.around(cell) & ~coveredAround[cell];
    }

    /** Tells whether a cell is far from the edges and all that is known: no cell around it is decided or at a clue. */
    public boolean isRemote(int cell) {
        return grid.isRemote(cell, this);
    }

    public int owed(int clue) {
        return owed[clue];
    }

    public int undecidedCells() {
        return undecided;
    }

    /** Returns how many mines lie in the undecided cells. */
    public int minesLeft() {
        return minesLeft;
    }

    /** Rates an undecided cell without counting: it is as risky as its most demanding clue says. */
    public double roughRisk(int cell) {
        if (openAround(cell) == 0) {
            return (double) minesLeft / undecided;
        }
        double risk = 0;
        for (int rest = openAround(cell); rest != 0; rest &= rest - 1) {
            int clue = grid.first(cell, rest);
            risk = Math.max(risk, (double) owed[clue] / Integer.bitCount(undecidedAround[clue]));
        }
        return risk;
    }

    /** Returns the first clue at or after a cell, or {@link #NO_CELL}. */
    public int nextClue(int from) {
        int clue = clues.nextSetBit(from);
        return clue == owed.length ? NO_CELL : clue;
    }

    /** Returns a covered cell that is proven safe, or {@link #NO_CELL}. */
    public int anySafeCell() {
        while (!safe.isEmpty() && isOpen(safe.last())) {
            safe.removeLast();
        }
        return safe.isEmpty() ? NO_CELL : safe.last();
    }

    /** Returns a copy of the covered cells that are proven safe. */
    public BitSet safeCells() {
        BitSet cells = new BitSet();
        for (int i = 0; i < safe.size(); i++) {
            if (!isOpen(safe.get(i))) {
                cells.set(safe.get(i));
            }
        }
        return cells;
    }

    /** Returns a copy of the proven mines. */
    public BitSet mineCells() {
        long[] words = new long[(mines.length + Long.SIZE - 1) / Long.SIZE];
        for (int cell = 0; cell < mines.length; cell++) {
            words[cell / Long.SIZE] |= (long) mines[cell] << (cell % Long.SIZE);
        }
        return BitSet.valueOf(words);
    }

    /** Returns for each cell 1 if it is a proven mine, the given chance if it is undecided, and else 0. */
    public double[] chances(double ifUndecided) {
        double[] chances = new double[mines.length];
        for (int cell = 0; cell < chances.length; cell++) {
            chances[cell] = isUndecided(cell) ? ifUndecided : mines[cell];
        }
        return chances;
    }

    /** Returns a number that was found impossible to satisfy, or {@link #NO_CELL}. */
    public int brokenClue() {
        return brokenClue;
    }

    /** Records the number that a covered cell turned out to show. */
    public void open(int cell, int number) {
        if (isUndecided(cell)) {
            prove(cell, false);
        }
        toggle(coveredAround, cell);
        owed[cell] += number;
        addClue(cell);
    }

    /** Records that an undecided cell is a mine, or that it is safe. */
    public void prove(int cell, boolean mine) {
        suppose(cell, mine);
        if (mine) {
            mines[cell] = 1;
        } else {
            safe.add(cell);
        }
        for (int rest = openAround(cell); rest != 0; rest &= rest - 1) {
            queueIfDecisive(grid.first(cell, rest));
        }
    }

    /** Proves all that single numbers can, and tells whether they can all still be satisfied. */
    public boolean settle() {
        while (!decisiveClues.isEmpty() && brokenClue == NO_CELL) {
            int clue = decisiveClues.removeLast();
            if (owed[clue] < 0 || owed[clue] > Integer.bitCount(undecidedAround[clue])) {
                brokenClue = clue;
            } else {
                clues.clear(clue);
                proveAll(clue, undecidedAround[clue], owed[clue] > 0);
            }
        }
        return brokenClue == NO_CELL;
    }

    /** Takes an undecided cell for a mine, or for safe, until {@link #retract}. Nothing is deduced from it. */
    public void suppose(int cell, boolean mine) {
        toggle(undecidedAround, cell);
        undecided--;
        if (mine) {
            addMines(cell, 1);
        }
    }

    /** Takes back {@link #suppose} with the same arguments. */
    public void retract(int cell, boolean mine) {
        toggle(undecidedAround, cell);
        undecided++;
        if (mine) {
            addMines(cell, -1);
        }
    }

    /** Takes an undecided cell for a clue, runs an action that may {@link #setOwed} on it, and takes all back. */
    void supposingClue(int cell, Runnable action) {
        byte owedBefore = owed[cell];
        suppose(cell, false);
        toggle(coveredAround, cell);
        clues.set(cell);
        try {
            action.run();
        } finally {
            clues.clear(cell);
            toggle(coveredAround, cell);
            retract(cell, false);
            owed[cell] = owedBefore;
        }
    }

    void setOwed(int clue, int count) {
        owed[clue] = (byte) count;
    }

    void proveAll(int centre, int window, boolean mine) {
        for (int rest = window; rest != 0; rest &= rest - 1) {
            prove(grid.first(centre, rest), mine);
        }
    }

    void markBroken(int clue) {
        brokenClue = clue;
    }

    private void addClue(int cell) {
        if (undecidedAround[cell] != 0 || owed[cell] != 0) {
            clues.set(cell);
            queueIfDecisive(cell);
        }
    }

    private void queueIfDecisive(int clue) {
        if (owed[clue] <= 0 || owed[clue] >= Integer.bitCount(undecidedAround[clue])) {
            decisiveClues.add(clue);
        }
    }

    /** Puts a cell into the windows of all around it, or takes it out. */
    private void toggle(short[] windows, int cell) {
        for (int rest = grid.around(cell); rest != 0; rest &= rest - 1) {
            windows[grid.first(cell, rest)] ^= grid.centreFromFirst(cell, rest);
        }
    }

    private void addMines(int cell, int count) {
        minesLeft -= count;
        for (int rest = grid.around(cell); rest != 0; rest &= rest - 1) {
            owed[grid.first(cell, rest)] -= count;
        }
    }
}
