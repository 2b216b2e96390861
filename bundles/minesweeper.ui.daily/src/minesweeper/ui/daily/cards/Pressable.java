package minesweeper.ui.daily.cards;

import minesweeper.ui.records.Palette;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A button that draws itself. */
public abstract class Pressable extends Canvas {
    protected static final int CORNER = 12;

    private final Runnable action;
    private boolean hovered;
    private boolean pressed;

    protected Pressable(Composite parent, Runnable action) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.action = action;
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        addListener(SWT.Paint, event -> paintButton(event.gc));
        addListener(SWT.MouseEnter, event -> setState(true, pressed));
        addListener(SWT.MouseExit, event -> setState(false, pressed));
        addListener(SWT.MouseDown, event -> setState(true, event.button == 1));
        addListener(SWT.MouseUp, this::release);
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        addListener(SWT.Traverse, Pressable::traverse);
        addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR || event.character == SWT.SPACE) {
                action.run();
            }
        });
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = spoken()));
        getAccessible().addAccessibleControlListener(new AccessibleControlAdapter() {
            @Override
            @NonNullByDefault({})
            public void getRole(AccessibleControlEvent event) {
                event.detail = ACC.ROLE_PUSHBUTTON;
            }
        });
    }

    /** Returns all that it says, for a screen reader. */
    public abstract String spoken();

    protected abstract void paint(GC gc, Palette palette);

    /** Returns how much of the text's colour is in the background while the pointer is elsewhere. */
    protected abstract double shade();

    protected final boolean isHovered() {
        return hovered && isEnabled();
    }

    /** The arrows move on as Tab does. */
    private static void traverse(Event event) {
        event.doit = event.detail != SWT.TRAVERSE_RETURN;
        if (event.detail == SWT.TRAVERSE_ARROW_NEXT) {
            event.detail = SWT.TRAVERSE_TAB_NEXT;
        } else if (event.detail == SWT.TRAVERSE_ARROW_PREVIOUS) {
            event.detail = SWT.TRAVERSE_TAB_PREVIOUS;
        }
    }

    private void setState(boolean nowHovered, boolean nowPressed) {
        hovered = nowHovered;
        pressed = nowPressed;
        redraw();
    }

    private void release(Event event) {
        boolean clicked = pressed && getClientArea().contains(event.x, event.y);
        setState(hovered, false);
        if (clicked) {
            action.run();
        }
    }

    private void paintButton(GC gc) {
        Palette around = Palette.of(this);
        Point size = getSize();
        Color face =
                isHovered() ? around.tint(around.accent(), pressed ? 0.26 : 0.15) : around.tint(around.text(), shade());
        gc.setAntialias(SWT.ON);
        gc.setBackground(face);
        gc.fillRoundRectangle(0, 0, size.x, size.y, CORNER, CORNER);
        if (isFocusControl()) {
            gc.setForeground(around.accent());
            gc.setLineWidth(2);
            gc.drawRoundRectangle(1, 1, size.x - 2, size.y - 2, CORNER - 2, CORNER - 2);
        }
        paint(gc, new Palette(face, around.text()));
    }
}
