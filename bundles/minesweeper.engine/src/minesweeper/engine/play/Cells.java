package minesweeper.engine.play;

import java.util.Arrays;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;

/** The covers of a board, the flood fill that lifts them, and the tallies that decide a game. */
final class Cells {
    private static final Cover[] COVERS = Cover.values();
    private static final byte BLANK = (byte) Cover.BLANK.ordinal();
    private static final byte FLAG = (byte) Cover.FLAG.ordinal();
    private static final byte OPEN = (byte) Cover.OPEN.ordinal();

    /** The tallies, and how long the log was, at some moment. */
    record State(int changes, int safeOpened, int minesOpened, int flags, int marks) {}

    private final BoardSize size;
    private final byte[] covers;
    private final CoverLog log;
    private int[] pending = new int[64];
    private int safeOpened;
    private int minesOpened;
    private int flags;
    private int marks;

    Cells(BoardSize size) {
        this.size = size;
        covers = new byte[size.cells()];
        log = new CoverLog();
    }

    /** Copies other cells as they were in an earlier state. */
    Cells(Cells later, State state) {
        size = later.size;
        covers = later.covers.clone();
        log = later.log.takeBack(covers, state.changes);
        safeOpened = state.safeOpened;
        minesOpened = state.minesOpened;
        flags = state.flags;
        marks = state.marks;
    }

    State state() {
        return new State(log.size(), safeOpened, minesOpened, flags, marks);
    }

    CoverLog log() {
        return log;
    }

    Cover cover(int cell) {
        return COVERS[covers[cell]];
    }

    /** Tells whether a cell is covered and has no flag. */
    boolean canOpen(int cell) {
        return covers[cell] < FLAG;
    }

    void mark(int cell, Cover mark) {
        log.marked(cell, covers[cell]);
        tally(cover(cell), -1);
        tally(mark, 1);
        covers[cell] = (byte) mark.ordinal();
    }

    private void tally(Cover mark, int change) {
        flags += mark == Cover.FLAG ? change : 0;
        marks += mark == Cover.BLANK ? 0 : change;
    }

    /** Opens a cell that {@link #canOpen}, and from a zero all that it leads to. */
    void open(int cell, Minefield field) {
        lift(cell);
        log.opened(cell, 1);
        if (field.isMine(cell)) {
            minesOpened++;
            return;
        }
        safeOpened++;
        if (field.isZero(cell) && size.isSquare()) {
            spreadAlongRows(cell, field);
        } else if (field.isZero(cell)) {
            spreadFrom(cell, field);
        }
    }

    /** The caller logs the cell as opened, together with the rest of its run. */
    private void lift(int cell) {
        if (covers[cell] != BLANK) {
            mark(cell, Cover.BLANK);
        }
        covers[cell] = OPEN;
    }

    private void spreadFrom(int first, Minefield field) {
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        pending[0] = first;
        for (int waiting = 1; waiting > 0; ) {
            for (int i = size.neighbours(pending[--waiting], around) - 1; i >= 0; i--) {
                waiting = canOpen(around[i]) ? openNext(around[i], waiting, field) : waiting;
            }
        }
    }

    /** Opens a cell beside a zero. If it is one too it joins those that wait, and it returns how many they are. */
    private int openNext(int cell, int waiting, Minefield field) {
        lift(cell);
        log.opened(cell, 1);
        safeOpened++;
        if (!field.isZero(cell)) {
            return waiting;
        }
        if (waiting == pending.length) {
            pending = Arrays.copyOf(pending, 2 * waiting);
        }
        pending[waiting] = cell;
        return waiting + 1;
    }

    /** Spreads over squares a row's run of zeros at a time, so that memory is read in order and few cells wait. */
    private void spreadAlongRows(int first, Minefield field) {
        int width = size.width();
        pending[0] = first;
        for (int waiting = 1; waiting > 0; ) {
            int cell = pending[--waiting];
            int rowStart = cell - cell % width;
            int from = extend(cell, -1, rowStart, field);
            int to = extend(cell, 1, rowStart + width - 1, field);
            if (rowStart > 0) {
                waiting = openBeside(from - width, to - width, waiting, field);
            }
            if (rowStart + width < covers.length) {
                waiting = openBeside(from + width, to + width, waiting, field);
            }
        }
    }

    /** Opens along the row from an opened zero, and returns the last cell that touches the run. */
    private int extend(int zero, int step, int edge, Minefield field) {
        int cell = zero;
        int lifted = 0;
        while (cell != edge) {
            cell += step;
            if (!canOpen(cell)) {
                break;
            }
            lift(cell);
            lifted++;
            if (!field.isZero(cell)) {
                break;
            }
        }
        safeOpened += lifted;
        log.opened(step > 0 ? zero + 1 : zero - lifted, lifted);
        return cell;
    }

    /** Opens the cells above or below a run. Of each new run of zeros it opens one, which waits to be extended. */
    private int openBeside(int from, int to, int alreadyWaiting, Minefield field) {
        int waiting = alreadyWaiting;
        boolean inRun = false;
        for (int cell = from; cell <= to; cell++) {
            boolean zero = canOpen(cell) && field.isZero(cell);
            if (canOpen(cell) && !(zero && inRun)) {
                waiting = openNext(cell, waiting, field);
            }
            inRun = zero;
        }
        return waiting;
    }

    int safeOpened() {
        return safeOpened;
    }

    boolean isMineOpened() {
        return minesOpened > 0;
    }

    int flags() {
        return flags;
    }

    /** Tells whether any cell carries a flag or a question mark. */
    boolean isMarked() {
        return marks > 0;
    }

    /** Tells whether a position has opened cells, and each shows the same here. */
    boolean showAllOf(Position other, Minefield field) {
        boolean any = false;
        for (int cell = 0; cell < covers.length; cell++) {
            if (other.isOpen(cell)) {
                if (covers[cell] != OPEN || field.isMine(cell) || field.number(cell) != other.value(cell)) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }

    Position position(Minefield field) {
        byte[] values = new byte[covers.length];
        for (int cell = 0; cell < values.length; cell++) {
            if (covers[cell] == OPEN && !field.isMine(cell)) {
                values[cell] = (byte) field.number(cell);
            } else {
                values[cell] = covers[cell] == FLAG ? Position.FLAGGED : Position.COVERED;
            }
        }
        return new Position(size, values);
    }
}
