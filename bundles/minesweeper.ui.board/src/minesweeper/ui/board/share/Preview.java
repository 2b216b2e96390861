package minesweeper.ui.board.share;

import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The part of the Share dialog that shows what would leave the computer. */
final class Preview {
    private static final Texts TEXTS = Texts.of(Preview.class);

    /** A text field takes seconds over the million cells of the largest board. */
    private static final int LONGEST_TEXT = 4000;

    private static final int MARGIN = 8;

    private final Composite area;
    private final boolean example;

    /** An example is stamped as one, since it would pass for the real thing. */
    Preview(Composite parent, boolean example) {
        this.example = example;
        area = new Composite(parent, SWT.NONE);
        FillLayout layout = new FillLayout(SWT.VERTICAL);
        layout.spacing = 6;
        area.setLayout(layout);
    }

    Control control() {
        return area;
    }

    void showWaiting() {
        replace(() -> addNote(TEXTS.get("shareWaiting")));
    }

    void show(ShareForm form, Parcel parcel) {
        replace(() -> {
            if (parcel instanceof Parcel.File file) {
                addPicture(file.small(), form.label());
                if (!file.words().isEmpty()) {
                    addText(file.words(), true);
                }
            } else if (parcel instanceof Parcel.Words words) {
                addText(words.text(), form == ShareForm.CODE);
            } else if (parcel instanceof Parcel.Refused refused) {
                addNote(refused.reason());
            }
        });
    }

    private void replace(Runnable fill) {
        Stream.of(area.getChildren()).forEach(Control::dispose);
        fill.run();
        area.layout();
    }

    private void addNote(String note) {
        new Label(area, SWT.WRAP).setText("\n" + note);
    }

    /** A text that does not wrap is a grid, whose columns must line up. */
    private void addText(String whole, boolean wraps) {
        StyledText text = new StyledText(
                area, SWT.MULTI | SWT.READ_ONLY | SWT.BORDER | SWT.V_SCROLL | (wraps ? SWT.WRAP : SWT.H_SCROLL));
        text.setFont(wraps ? JFaceResources.getDialogFont() : JFaceResources.getTextFont());
        text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
        text.setAlwaysShowScrollBars(false);
        String stamp = example ? TEXTS.get("shareExample") + "\n\n" : "";
        text.setText(stamp + (whole.length() <= LONGEST_TEXT ? whole : whole.substring(0, LONGEST_TEXT) + "…"));
        if (example) {
            text.setLineBackground(0, 1, stampGround());
            text.setStyleRange(new StyleRange(0, stamp.length(), stampInk(), null, SWT.BOLD));
        }
    }

    private void addPicture(ImageData picture, String name) {
        Canvas canvas = new Canvas(area, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        Image image = new Image(area.getDisplay(), picture);
        canvas.addListener(SWT.Dispose, event -> image.dispose());
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = example ? TEXTS.get("shareExample") : name));
        canvas.addListener(SWT.Paint, event -> {
            Point room = canvas.getSize();
            double scale = Math.min(1, Math.min((double) room.x / picture.width, (double) room.y / picture.height));
            int width = (int) (scale * picture.width);
            int height = (int) (scale * picture.height);
            event.gc.setInterpolation(SWT.HIGH);
            event.gc.drawImage(
                    image,
                    0,
                    0,
                    picture.width,
                    picture.height,
                    (room.x - width) / 2,
                    (room.y - height) / 2,
                    width,
                    height);
            if (example) {
                stamp(event.gc, room);
            }
        });
    }

    private static void stamp(GC gc, Point room) {
        String words = TEXTS.get("shareExample");
        gc.setFont(JFaceResources.getHeaderFont());
        Point extent = gc.textExtent(words);
        // Above the middle, where the card of a daily board has words of its own.
        int top = (room.y - extent.y) / 3;
        gc.setBackground(stampGround());
        gc.fillRectangle(0, top - MARGIN, room.x, extent.y + 2 * MARGIN);
        gc.setForeground(stampInk());
        gc.drawText(words, (room.x - extent.x) / 2, top, true);
    }

    private static Color stampGround() {
        return Pens.color(0xFFE08A);
    }

    private static Color stampInk() {
        return Pens.color(0x1F2937);
    }
}
