package minesweeper.ui.board.canvas;

import java.util.List;
import java.util.function.Supplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.Face;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The two counters and the face. */
final class Header {
    private static final Texts TEXTS = Texts.of(Header.class);

    private final Counter mines;
    private final FaceButton face;
    private final Counter clock;
    private FrameMetrics metrics = new FrameMetrics(BoardSize.BEGINNER, FrameMetrics.SMALLEST_CELL);
    private Rectangle bounds = new Rectangle(0, 0, 0, 0);

    Header(Composite parent, Supplier<Look> looks) {
        mines = new Counter(parent, looks, TEXTS.get("minesLeft"));
        face = new FaceButton(parent, looks);
        clock = new Counter(parent, looks, TEXTS.get("seconds"));
    }

    List<Control> counters() {
        return List.of(mines, clock);
    }

    FaceButton face() {
        return face;
    }

    Rectangle bounds() {
        return bounds;
    }

    /** Returns the part that words may cover where they have no other place. */
    Rectangle leftOfFace() {
        return new Rectangle(bounds.x, bounds.y, face.getLocation().x - bounds.x - 2, bounds.height);
    }

    Rectangle gapLeftOfFace() {
        return between(mines, face);
    }

    Rectangle gapRightOfFace() {
        return between(face, clock);
    }

    /** Has the panel paint what lies around the counters and the face, with the frame above them. */
    void redraw() {
        int border = metrics.border();
        face.getParent().redraw(bounds.x, bounds.y - border, bounds.width, bounds.height + border, false);
    }

    void show(int minesLeft, Face mood) {
        face.setFace(mood);
        if (mines.setValue(minesLeft, 0)) {
            arrange();
        }
    }

    void showTime(long timeMs, int decimals) {
        if (clock.setValue(timeMs / (long) Math.pow(10, 3 - decimals), decimals)) {
            arrange();
        }
    }

    void arrange(FrameMetrics newMetrics, Rectangle frame) {
        metrics = newMetrics;
        int border = metrics.border();
        bounds = new Rectangle(frame.x + border, frame.y + border, frame.width - 2 * border, metrics.header());
        arrange();
    }

    private void arrange() {
        int side = metrics.control();
        int padding = metrics.padding();
        int y = bounds.y + padding;
        int widest = (bounds.width - side) / 2 - padding - 2;
        mines.setBounds(bounds.x + padding, y, Math.min(widest, mines.widthAt(side)), side);
        face.setBounds(bounds.x + (bounds.width - side) / 2, y, side, side);
        int width = Math.min(widest, clock.widthAt(side));
        clock.setBounds(bounds.x + bounds.width - padding - width, y, width, side);
        redraw();
    }

    private static Rectangle between(Control left, Control right) {
        Rectangle first = left.getBounds();
        int start = first.x + first.width;
        return new Rectangle(start, first.y, right.getLocation().x - start, first.height);
    }
}
