package minesweeper.ui.board.canvas;

import java.util.function.Supplier;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.Face;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** The face. Like any button it sends {@code SWT.Selection} on release, unless the pointer was dragged away. */
final class FaceButton extends Canvas {
    private static final Texts TEXTS = Texts.of(FaceButton.class);

    private final Supplier<Look> looks;
    private final Sprites sprites = new Sprites(this);
    private Face face = Face.SMILING;
    private boolean held;
    private boolean pushed;

    FaceButton(Composite parent, Supplier<Look> looks) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.looks = looks;
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(e -> e.result = TEXTS.get("faceName")));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.Resize, event -> sprites.clear());
        addListener(SWT.MouseDown, event -> {
            held |= event.button == 1;
            follow(event);
        });
        addListener(SWT.MouseMove, event -> {
            held &= (event.stateMask & SWT.BUTTON1) != 0;
            follow(event);
        });
        addListener(SWT.MouseUp, this::release);
    }

    void setFace(Face newFace) {
        if (newFace != face) {
            face = newFace;
            redraw();
        }
    }

    void lookChanged() {
        sprites.clear();
    }

    private void release(Event event) {
        if (event.button == 1) {
            follow(event);
            boolean clicked = pushed;
            held = false;
            follow(event);
            if (clicked) {
                notifyListeners(SWT.Selection, new Event());
            }
        }
    }

    private void follow(Event event) {
        boolean nowPushed = held && getClientArea().contains(event.x, event.y);
        if (nowPushed != pushed) {
            pushed = nowPushed;
            redraw();
        }
    }

    private void paint(GC target) {
        Look look = looks.get();
        int size = getSize().x;
        boolean down = pushed;
        Face mood = down ? Face.SMILING : face;
        Object key = down ? Boolean.TRUE : mood;
        Sprite sprite = sprites.get(key, size, gc -> {
            gc.setBackground(look.panel());
            gc.fillRectangle(0, 0, size, size);
            look.skin().drawFace(gc, mood, down, size, look.dark());
        });
        sprite.paint(target, 0, 0, size, size);
    }
}
