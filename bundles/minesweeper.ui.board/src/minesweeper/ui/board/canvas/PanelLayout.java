package minesweeper.ui.board.canvas;

import java.util.Optional;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Where the parts of a panel go. When room is short, the overview gives way first, then margins and caption, then what
 * stands beside the board, and then the cell size. Only a board that still does not fit scrolls.
 *
 * @param view the cells in sight, from the top left
 * @param side empty if it had to go
 * @param caption the best free place for words, which may be too small for any
 */
record PanelLayout(Viewport view, Rectangle frame, Rectangle side, Rectangle caption, boolean overview) {
    private static final int MARGIN = 8;
    private static final int NARROWEST_CAPTION = 150;

    /** A scrolling board keeps this much before anything else is shown. */
    private static final int LEAST_SCROLLED = 360;

    static PanelLayout of(Wishes wishes, int width, int height) {
        return whole(wishes, width, height).orElseGet(() -> scrolling(wishes, width, height));
    }

    FrameMetrics metrics() {
        return new FrameMetrics(view.size(), view.cellSize());
    }

    /** Returns the size of a tight panel that shows the same with no room to spare, within some bounds. */
    static Point hugging(Wishes wishes, int mostWidth, int mostHeight) {
        PanelLayout layout = of(wishes, mostWidth, mostHeight);
        if (layout.view.scrolls()) {
            return new Point(mostWidth, mostHeight);
        }
        int height = Math.max(layout.frame.height + wishes.caption(), layout.side.height);
        return new Point(layout.frame.width + layout.side.width, Math.min(mostHeight, height));
    }

    private static Optional<PanelLayout> whole(Wishes wishes, int width, int height) {
        int margin = wishes.tight() ? 0 : MARGIN;
        Point side = wishes.side().apply(height);
        int below = wishes.caption() == 0 ? margin : wishes.caption();
        int cell = wishes.fittingCell(width - side.x - 2 * margin, height - margin - below);
        if (cell >= wishes.comfortableCell()) {
            return Optional.of(roomy(
                    Viewport.whole(wishes.size(), cell),
                    side,
                    new Rectangle(0, margin, width, height - margin - below),
                    height));
        }
        cell = Math.min(wishes.comfortableCell(), wishes.fittingCell(width - side.x, height));
        int alone = Math.min(wishes.comfortableCell(), wishes.fittingCell(width, height));
        // In a window of its own the board shrinks for the counters, since nothing else could bring them back.
        if (cell < alone && !(wishes.tight() && cell > 0)) {
            return whole(wishes.withoutSide(), width, height);
        }
        return cell == 0
                ? Optional.empty()
                : Optional.of(cramped(Viewport.whole(wishes.size(), cell), side, wishes, new Point(width, height)));
    }

    private static Rectangle frameOf(Viewport view) {
        FrameMetrics metrics = new FrameMetrics(view.size(), view.cellSize());
        return new Rectangle(0, 0, metrics.width(view.columns()), metrics.height(view.rows()));
    }

    private static PanelLayout roomy(Viewport view, Point side, Rectangle room, int height) {
        Rectangle frame = frameOf(view);
        frame.x = (room.width - frame.width - side.x) / 2;
        frame.y = room.y + Math.max(0, room.height - Math.max(frame.height, side.y)) / 2;
        return around(view, frame, frame, side, new Point(room.width, height), false);
    }

    private static PanelLayout cramped(Viewport view, Point side, Wishes wishes, Point area) {
        Rectangle frame = frameOf(view);
        int spareWidth = area.x - frame.width - side.x;
        int spareHeight = area.y - frame.height;
        if (spareHeight < wishes.caption() / 2 && spareWidth >= NARROWEST_CAPTION + MARGIN) {
            frame.x = Math.min(spareWidth / 2, Math.max(MARGIN, spareWidth - 2 * NARROWEST_CAPTION));
            frame.y = spareHeight / 2;
            int left = frame.x + frame.width + side.x;
            Rectangle beside = around(view, frame, frame, side, area, false).side;
            return new PanelLayout(view, frame, beside, new Rectangle(left, 0, area.x - left, area.y), false);
        }
        frame.x = spareWidth / 2;
        frame.y = Math.max(0, spareHeight - wishes.caption()) / 2;
        return around(view, frame, frame, side, area, false);
    }

    private static PanelLayout scrolling(Wishes wishes, int width, int height) {
        Point side = wishes.side().apply(height);
        if (width - side.x < LEAST_SCROLLED) {
            side = new Point(0, 0);
        }
        boolean overview = width - side.x - Scrolling.OVERVIEW >= LEAST_SCROLLED && height >= 2 * Overview.SIDE;
        int margin = overview && !wishes.tight() ? MARGIN : 0;
        int right = overview ? Scrolling.OVERVIEW : 0;
        int roomWidth = width - 2 * margin - side.x - right;
        int roomHeight = height - margin - (height - wishes.caption() >= LEAST_SCROLLED ? wishes.caption() : 0);
        FrameMetrics metrics = new FrameMetrics(wishes.size(), wishes.scrollingCell());
        Point bars = new Point(0, 0);
        Viewport view = inSight(metrics, roomWidth, roomHeight);
        // One scroll bar takes room, which can call for the other.
        for (int round = 0; round < 2; round++) {
            bars = new Point(
                    view.scrollsDown() ? Scrolling.BAR_ROOM : 0, view.scrollsSideways() ? Scrolling.BAR_ROOM : 0);
            view = inSight(metrics, roomWidth - bars.x, roomHeight - bars.y);
        }
        Rectangle frame = frameOf(view);
        frame.x = margin + Math.max(0, roomWidth - bars.x - frame.width) / 2;
        frame.y = margin + Math.max(0, roomHeight - bars.y - frame.height) / 2;
        Rectangle board = new Rectangle(frame.x, frame.y, frame.width + bars.x + right, frame.height + bars.y);
        return around(view, frame, board, side, new Point(width, height), overview);
    }

    private static Viewport inSight(FrameMetrics metrics, int width, int height) {
        return Viewport.within(
                metrics.size(), metrics.cellSize(), width - 2 * metrics.border(), height - metrics.besideCells());
    }

    /** Puts the side to the right of the board with its scroll bars, and centres the caption under the frame. */
    private static PanelLayout around(
            Viewport view, Rectangle frame, Rectangle board, Point size, Point area, boolean overview) {
        Rectangle side =
                new Rectangle(board.x + board.width, Math.max(0, Math.min(board.y, area.y - size.y)), size.x, size.y);
        int top = board.y + board.height;
        int right = side.y + side.height > top ? side.x : area.x;
        int middle = frame.x + frame.width / 2;
        int half = Math.max(0, Math.min(middle, right - middle));
        return new PanelLayout(
                view, frame, side, new Rectangle(middle - half, top, 2 * half, Math.max(0, area.y - top)), overview);
    }
}
