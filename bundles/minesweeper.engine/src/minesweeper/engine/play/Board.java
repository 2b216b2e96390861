package minesweeper.engine.play;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.play.Move.Action;
import org.eclipse.jdt.annotation.Nullable;

/** What each action does to the cells, and whether they make a win or a loss. It knows neither time nor buttons. */
final class Board {
    /** What a board needs, beside the logs of a later one, to stand as it did. */
    record State(Cells.State cells, boolean questionMarks, int minesFlagged, int firstFlags, int forgottenFlags) {}

    private final BoardSize size;
    private final Cells cells;
    private final BitSet minesOnceFlagged = new BitSet();
    private final int[] around = new int[Shape.MOST_NEIGHBOURS];

    /** The cells of {@link #minesOnceFlagged} in the order of their flags, after those that have been forgotten. */
    private final LongLog firstFlags;

    /** Until the mines are laid, a field without any stands in for them. */
    private Minefield field;

    private boolean laid;
    private boolean questionMarks;
    private int minesFlagged;
    private int forgottenFlags;

    Board(BoardSize size, boolean questionMarks) {
        this.size = size;
        this.questionMarks = questionMarks;
        cells = new Cells(size);
        field = Minefield.of(size);
        firstFlags = new LongLog();
    }

    /** Copies another board as it was in an earlier state. */
    Board(Board later, State state) {
        size = later.size;
        field = later.field;
        laid = later.laid;
        cells = new Cells(later.cells, state.cells);
        questionMarks = state.questionMarks;
        minesFlagged = state.minesFlagged;
        firstFlags = later.firstFlags.branch(state.firstFlags);
        forgottenFlags = state.forgottenFlags;
        for (int i = forgottenFlags; i < firstFlags.size(); i++) {
            minesOnceFlagged.set((int) firstFlags.get(i));
        }
    }

    State state() {
        return new State(cells.state(), questionMarks, minesFlagged, firstFlags.size(), forgottenFlags);
    }

    void lay(Minefield mines) {
        field = mines;
        laid = true;
    }

    @Nullable
    Minefield minefield() {
        return laid ? field : null;
    }

    Cells cells() {
        return cells;
    }

    Position position() {
        return cells.position(field);
    }

    boolean showsAllOf(Position other) {
        return cells.showAllOf(other, field);
    }

    void toggleQuestionMarks() {
        questionMarks = !questionMarks;
    }

    void forgetFlaggedMines() {
        minesOnceFlagged.clear();
        forgottenFlags = firstFlags.size();
    }

    Move act(Action action, int cell) {
        if (action == Action.NONE) {
            return Move.NONE;
        }
        if (cell == Game.NO_CELL) {
            return new Move(action, cell, false, false);
        }
        return switch (action) {
            case LEFT -> open(cell);
            case CHORD -> chord(cell);
            case TAKE_BACK -> mark(action, cell, Cover.FLAG);
            default -> mark(action, cell, nextMark(cells.cover(cell)));
        };
    }

    private Move open(int cell) {
        boolean opens = cells.canOpen(cell);
        if (opens) {
            cells.open(cell, field);
        }
        return new Move(Action.LEFT, cell, opens, opens && !field.isMine(cell));
    }

    List<Integer> cellsOpenedBy(Action action, int cell) {
        if (action == Action.CHORD) {
            return Arrays.stream(around, 0, chordable(cell))
                    .filter(cells::canOpen)
                    .boxed()
                    .toList();
        }
        return action == Action.LEFT && cells.canOpen(cell) ? List.of(cell) : List.of();
    }

    /** Puts a cell's neighbours in {@link #around}, and returns how many they are, or 0 if a chord would do nothing. */
    private int chordable(int cell) {
        int count = size.neighbours(cell, around);
        int flags = 0;
        for (int i = 0; i < count; i++) {
            flags += cells.cover(around[i]) == Cover.FLAG ? 1 : 0;
        }
        return cells.cover(cell) == Cover.OPEN && flags == field.number(cell) ? count : 0;
    }

    private Move chord(int cell) {
        int count = chordable(cell);
        boolean opened = false;
        for (int i = 0; i < count; i++) {
            if (cells.canOpen(around[i])) {
                cells.open(around[i], field);
                opened = true;
            }
        }
        return new Move(Action.CHORD, cell, opened, opened);
    }

    private Cover nextMark(Cover cover) {
        return switch (cover) {
            case BLANK -> Cover.FLAG;
            case FLAG -> questionMarks ? Cover.QUESTION : Cover.BLANK;
            case QUESTION -> Cover.BLANK;
            case OPEN -> Cover.OPEN;
        };
    }

    private Move mark(Action action, int cell, Cover mark) {
        Cover before = cells.cover(cell);
        if (before == Cover.OPEN) {
            return new Move(action, cell, false, false);
        }
        cells.mark(cell, mark);
        boolean effective = false;
        if (field.isMine(cell) && mark == Cover.FLAG) {
            minesFlagged++;
            effective = !minesOnceFlagged.get(cell);
            if (effective) {
                minesOnceFlagged.set(cell);
                firstFlags.add(cell);
            }
        } else if (field.isMine(cell) && before == Cover.FLAG) {
            minesFlagged--;
        }
        return new Move(action, cell, true, effective);
    }

    /** Judges a board on which a cell has been opened. */
    Status status(boolean winByFlags) {
        if (cells.isMineOpened()) {
            return Status.EXPLODED;
        }
        if (cells.safeOpened() == size.cells() - size.mines()) {
            return Status.CLEARED;
        }
        boolean flagsAreRight = minesFlagged == size.mines() && cells.flags() == size.mines();
        return winByFlags && flagsAreRight ? Status.WON_BY_FLAGS : Status.RUNNING;
    }
}
