package minesweeper.ui.assist.position;

import minesweeper.engine.BoardSize;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Layout;

/** Gives a board its room, and its picture what is left: beside it or above it, whichever makes the cells larger. */
final class BesideLayout extends Layout {
    private static final int MARGIN = 8;

    /** What a board needs besides its cells, roughly: the frame, and the counters and caption too. */
    private static final Point AROUND_CELLS = new Point(40, 170);

    /** Below this the board is served first. */
    private static final int SMALL_CELL = 16;

    private static final int EASY_CELL = 20;
    private static final int LARGEST_CELL = 48;

    private final BoardPanel board;
    private final PictureView picture;
    private Point room = new Point(0, 0);
    private boolean isBeside;

    BesideLayout(BoardPanel board, PictureView picture) {
        this.board = board;
        this.picture = picture;
        // On Windows the board gets its bounds, and so its cell size, only after the layout.
        board.addListener(SWT.Resize, event -> UiThread.later(picture, this::placePicture));
    }

    /** Returns the width at which board and picture are easy to compare. */
    static int easyWidth(BoardSize size) {
        return 2 * size.width() * EASY_CELL + AROUND_CELLS.x + MARGIN;
    }

    @Override
    @NonNullByDefault({})
    protected Point computeSize(Composite parent, int width, int height, boolean flush) {
        return new Point(0, 0);
    }

    @Override
    @NonNullByDefault({})
    protected void layout(Composite parent, boolean flush) {
        Rectangle area = parent.getClientArea();
        if (!picture.getVisible()) {
            board.setBounds(area);
            return;
        }
        BoardSize size = board.cells().tiles().size();
        int width = area.width - AROUND_CELLS.x - MARGIN;
        int height = area.height - AROUND_CELLS.y - MARGIN;
        int beside = Math.min(width / (2 * size.width()), height / size.height());
        int above = Math.min(width / size.width(), height / (2 * size.height()));
        int cell = Math.max(SMALL_CELL, Math.min(LARGEST_CELL, Math.max(beside, above)));
        isBeside = beside >= above;
        if (isBeside) {
            room = picture.sizeWithin(
                    Math.max(area.width / 4, width - cell * size.width()), area.height - 2 * MARGIN, cell);
            int spare = Math.max(0, width - cell * size.width() - room.x);
            int left = MARGIN + spare / 3 + room.x;
            board.setBounds(left, 0, area.width - left, area.height);
        } else {
            room = picture.sizeWithin(
                    area.width - 2 * MARGIN, Math.max(area.height / 4, height - cell * size.height()), cell);
            board.setBounds(0, MARGIN + room.y, area.width, area.height - MARGIN - room.y);
        }
        placePicture();
    }

    /** With cells no larger than the board's, and level with its rows, so that the eye goes straight across. */
    private void placePicture() {
        Rectangle panel = board.getBounds();
        Point size = picture.sizeWithin(room.x, room.y, board.cells().viewport().cellSize());
        if (isBeside) {
            Rectangle cells = board.cells().getBounds();
            int top = Math.min(cells.y + (cells.height - size.y) / 2, panel.height - MARGIN - size.y);
            picture.setBounds(panel.x - size.x, Math.max(MARGIN, top), size.x, size.y);
        } else {
            picture.setBounds((panel.width - size.x) / 2, panel.y - size.y, size.x, size.y);
        }
    }
}
