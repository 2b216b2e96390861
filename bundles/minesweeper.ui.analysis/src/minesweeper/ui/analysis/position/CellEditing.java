package minesweeper.ui.analysis.position;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.canvas.CellCursor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Turns clicks and typing on a board into edits of its position. */
final class CellEditing {
    private final BoardCanvas canvas;
    private final CellCursor cursor;
    private final Supplier<Position> positions;
    private final Consumer<Position> edits;

    CellEditing(BoardCanvas canvas, CellCursor cursor, Supplier<Position> positions, Consumer<Position> edits) {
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
            change(cell, plain ? CellEditing::nextNumber : CellEditing::nextCover);
        }
    }

    private void type(Event event) {
        int digit = Character.digit(event.character, Position.COVERED);
        if (digit >= 0) {
            change(cursor.cell(), value -> digit);
            return;
        }
        switch (event.keyCode) {
            case SWT.ARROW_LEFT -> cursor.moveBy(-1, 0);
            case SWT.ARROW_RIGHT -> cursor.moveBy(1, 0);
            case SWT.ARROW_UP -> cursor.moveBy(0, -1);
            case SWT.ARROW_DOWN -> cursor.moveBy(0, 1);
            case SWT.DEL, SWT.BS -> change(cursor.cell(), value -> Position.COVERED);
            case SWT.SPACE, 'f' -> change(cursor.cell(), CellEditing::nextCover);
            default -> event.doit = true;
        }
    }

    private void change(int cell, IntUnaryOperator next) {
        Position position = positions.get();
        edits.accept(position.with(cell, next.applyAsInt(position.value(cell))));
    }

    /** Counts up from 0, and after 8 covers the cell again. */
    private static int nextNumber(int value) {
        return value >= Position.COVERED ? 0 : value + 1;
    }

    private static int nextCover(int value) {
        return value == Position.COVERED ? Position.FLAGGED : Position.COVERED;
    }
}
