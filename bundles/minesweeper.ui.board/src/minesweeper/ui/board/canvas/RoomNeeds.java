package minesweeper.ui.board.canvas;

import org.eclipse.swt.graphics.Point;

/** What a board asks of the window around it. Sizes are those of its {@link BoardPanel}. */
public final class RoomNeeds {
    private final Wishes wishes;

    RoomNeeds(Wishes wishes) {
        this.wishes = wishes;
    }

    /** Tells whether the cells grow with the panel, since the player has named no size. */
    public boolean fills() {
        return wishes.cell() == Wishes.ANY_CELL;
    }

    /** Returns the cell that the board would have in a panel, up to the one that it is content with; 0 if it scrolls. */
    public int cellIn(Point panel) {
        return Math.min(
                wishes.comfortableCell(),
                wishes.fittingCell(panel.x - wishes.side().apply(panel.y).x, panel.y));
    }

    /**
     * Returns the size with no room to spare.
     *
     * @param cellIfFilling the cell of a board that {@link #fills}
     */
    public Point hugging(int cellIfFilling, Point most) {
        int filled = PanelLayout.of(wishes, most.x, most.y).view().cellSize();
        int cell = Math.max(FrameMetrics.SMALLEST_CELL, Math.min(filled, cellIfFilling));
        return PanelLayout.hugging(fills() ? wishes.withCell(cell) : wishes, most.x, most.y);
    }
}
