package minesweeper.ui.board.welcome;

import java.util.function.Supplier;
import minesweeper.ui.board.canvas.Look;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A button that names a way to play and, if it has the room, says what it changes. It never takes the focus. */
final class WayCard extends Canvas {
    private static final int PADDING = 4;
    private static final int CORNER = 10;

    private final Supplier<Look> looks;
    private final WayIn way;
    private boolean pointedAt;

    WayCard(Composite parent, Supplier<Look> looks, WayIn way, Runnable action) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.looks = looks;
        this.way = way;
        setToolTipText(way.changes());
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = way.label()));
        getAccessible().addAccessibleControlListener(new AccessibleControlAdapter() {
            @Override
            @NonNullByDefault({})
            public void getRole(AccessibleControlEvent event) {
                event.detail = ACC.ROLE_PUSHBUTTON;
            }
        });
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseEnter, event -> setPointedAt(true));
        addListener(SWT.MouseExit, event -> setPointedAt(false));
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && getClientArea().contains(event.x, event.y)) {
                action.run();
            }
        });
    }

    private void setPointedAt(boolean now) {
        pointedAt = now;
        redraw();
    }

    private void paint(GC gc) {
        Look look = looks.get();
        Point size = getSize();
        gc.setBackground(look.backdrop());
        gc.fillRectangle(0, 0, size.x, size.y);
        gc.setAntialias(SWT.ON);
        gc.setBackground(pointedAt ? look.button(true) : look.banner());
        gc.fillRoundRectangle(0, 0, size.x, size.y, CORNER, CORNER);
        TextLayout layout = new TextLayout(getDisplay());
        layout.setAlignment(SWT.CENTER);
        layout.setWidth(Math.max(1, size.x - 2 * PADDING));
        boolean explained = fits(layout, way.label() + "\n" + way.explanation(), 1)
                || fits(layout, way.label() + "\n" + way.explanation(), 2);
        if (!explained) {
            fits(layout, way.label(), 0);
        }
        gc.setForeground(look.text());
        layout.draw(gc, PADDING, explained ? PADDING / 2 : (size.y - layout.getBounds().height) / 2);
        layout.dispose();
    }

    /** Sets the text, with all after the way's name in a smaller font, and tells whether it fits. */
    private boolean fits(TextLayout layout, String text, int smaller) {
        ResourceManager fonts = JFaceResources.getResources();
        FontDescriptor font = FontDescriptor.createFrom(getFont());
        layout.setText("");
        layout.setText(text);
        layout.setFont(fonts.get(font.increaseHeight(-smaller)));
        layout.setStyle(
                new TextStyle(fonts.get(font.withStyle(SWT.BOLD)), null, null),
                0,
                way.label().length() - 1);
        return layout.getBounds().height <= getSize().y - PADDING / 2;
    }
}
