package minesweeper.ui.board.canvas;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Shares the free room under a board: first the words, and then one question or else the buttons. */
final class Footer {
    private static final int GAP = 6;

    private final Caption caption;
    private Optional<Control> cover = Optional.empty();
    private Optional<Control> strip = Optional.empty();
    private Optional<Composite> buttons = Optional.empty();
    private Rectangle room = new Rectangle(0, 0, 0, 0);
    private Rectangle lastResort = room;
    private boolean tight;

    Footer(Caption caption) {
        this.caption = caption;
    }

    void setStrip(Control control) {
        strip.ifPresent(Control::dispose);
        strip = Optional.of(control);
        whenGone(control, () -> strip = Optional.empty());
        control.moveAbove(null);
        place();
    }

    void setCover(Control control) {
        cover = Optional.of(control);
        whenGone(control, () -> cover = Optional.empty());
        control.moveAbove(null);
        place();
    }

    Composite addButtonRow(Supplier<Look> looks) {
        Composite row = new Composite(caption.getParent(), SWT.NO_FOCUS | SWT.NO_BACKGROUND);
        row.setLayout(new CentredRows());
        row.addListener(SWT.Paint, event -> {
            event.gc.setBackground(looks.get().backdrop());
            event.gc.fillRectangle(row.getClientArea());
            Stream.of(row.getChildren()).forEach(Control::redraw);
        });
        buttons = Optional.of(row);
        whenGone(row, () -> buttons = Optional.empty());
        row.moveAbove(null);
        return row;
    }

    /** @param newTight the window hugs the board, and keeps room only for the words */
    void setRoom(Rectangle newRoom, Rectangle newLastResort, boolean newTight) {
        room = newRoom;
        lastResort = newLastResort;
        tight = newTight;
        place();
    }

    void place() {
        cover.ifPresent(control -> control.setBounds(room));
        int words = strip.map(control -> put(control, control.computeSize(SWT.DEFAULT, SWT.DEFAULT), 0))
                .orElse(room.height);
        if (buttons.isPresent()) {
            Composite row = buttons.get();
            if (tight || words < room.height) {
                row.setVisible(false);
            } else {
                words = put(row, row.computeSize(room.width - GAP, SWT.DEFAULT), caption.lineHeight());
            }
        }
        caption.place(new Rectangle(room.x, room.y, room.width, words), lastResort);
    }

    /** Shows a control if that leaves the words some height, and returns the height that they have. */
    private int put(Control control, Point size, int leastWords) {
        boolean fits = size.y + leastWords <= room.height;
        control.setVisible(fits);
        if (!fits) {
            return room.height;
        }
        int width = Math.min(size.x, room.width);
        int above = Math.min(room.height - size.y, caption.usualHeight(room.width));
        control.setBounds(room.x + (room.width - width) / 2, room.y + above, width, size.y);
        return above;
    }

    private void whenGone(Control control, Runnable forget) {
        control.addListener(SWT.Dispose, event -> {
            forget.run();
            UiThread.later(caption, this::place);
        });
    }
}
