package minesweeper.ui.assist.position;

import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.canvas.CellCursor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Turns clicks and typing on a board into new values for its cells. */
final class CellEditing {
    interface Edits {
        void set(int cell, int value);
    }

    private final BoardCanvas canvas;
    private final CellCursor cursor;
    private final Supplier<Position> positions;
    private final Edits edits;

    /** Where typing has left the cursor, and so where Backspace goes back from. */
    private int afterTyping = Game.NO_CELL;

    CellEditing(BoardCanvas canvas, CellCursor cursor, Supplier<Position> positions, Edits edits) {
        this.canvas = canvas;
        this.cursor = cursor;
        this.positions = positions;
        this.edits = edits;
        canvas.addListener(SWT.MouseDown, this::click);
        canvas.addListener(SWT.KeyDown, this::type);
    }

    private void click(Event event) {
        int cell = canvas.viewport().cellAt(event.x, event.y);
        if (cell != Game.NO_CELL) {
            boolean plain = event.button == 1 && (event.stateMask & SWT.CTRL) == 0;
            change(cell, plain ? this::nextNumber : CellEditing::nextCover);
        }
    }

    private void type(Event event) {
        int value = valueOf(event.character);
        if (value >= 0) {
            edits.set(cursor.cell(), value);
            step(1);
            return;
        }
        switch (event.keyCode) {
            case SWT.ARROW_LEFT -> cursor.moveBy(-1, 0);
            case SWT.ARROW_RIGHT -> cursor.moveBy(1, 0);
            case SWT.ARROW_UP -> cursor.moveBy(0, -1);
            case SWT.ARROW_DOWN -> cursor.moveBy(0, 1);
            case SWT.BS -> backspace();
            case SWT.DEL -> edits.set(cursor.cell(), Position.COVERED);
            case SWT.SPACE -> change(cursor.cell(), CellEditing::nextCover);
            default -> event.doit = true;
        }
    }

    /** Returns the value that a character stands for, or -1. */
    private int valueOf(char typed) {
        return switch (Character.toLowerCase(typed)) {
            case 'f', '*' -> Position.FLAGGED;
            case '?', '？', 'x', '/' -> Position.COVERED;
            default -> Character.digit(typed, highest() + 1);
        };
    }

    private void backspace() {
        if (cursor.cell() == afterTyping) {
            step(-1);
        }
        edits.set(cursor.cell(), Position.COVERED);
    }

    /** Moves in reading order, from the end of a row to the start of the next, and stays on the board. */
    private void step(int cells) {
        BoardSize size = positions.get().size();
        int from = cursor.cell();
        int to = Math.max(0, Math.min(size.cells() - 1, from + cells));
        cursor.moveBy(size.x(to) - size.x(from), size.y(to) - size.y(from));
        afterTyping = to == from ? Game.NO_CELL : to;
    }

    private void change(int cell, IntUnaryOperator next) {
        edits.set(cell, next.applyAsInt(positions.get().value(cell)));
    }

    /** Counts up from 0, and after the highest number covers the cell again. */
    private int nextNumber(int value) {
        return value >= Position.COVERED ? 0 : value == highest() ? Position.COVERED : value + 1;
    }

    private int highest() {
        return positions.get().size().shape().mostNeighbours();
    }

    private static int nextCover(int value) {
        return value == Position.COVERED ? Position.FLAGGED : Position.COVERED;
    }
}
