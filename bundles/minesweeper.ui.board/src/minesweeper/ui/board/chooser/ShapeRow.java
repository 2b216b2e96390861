package minesweeper.ui.board.chooser;

import java.util.List;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.services.widgets.Shortening;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The shapes as a row of pictures, of which one is chosen. It is one stop for the Tab key, and the arrows move in it. */
final class ShapeRow extends Canvas {
    private static final Texts TEXTS = Texts.of(ShapeRow.class);
    private static final int PADDING = 5;

    private final List<Shape> shapes = Shapes.all();
    private final Look look;
    private final Runnable changed;
    private final int lineHeight;
    private int chosen;

    ShapeRow(Composite parent, Look look, Runnable changed) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.look = look;
        this.changed = changed;
        GC gc = new GC(this);
        lineHeight = gc.stringExtent(value().label()).y;
        gc.dispose();
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = TEXTS.get("shapeSpoken", value().label(), value().explanation())));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        addListener(SWT.MouseDown, event -> choose(indexAt(event.x)));
        addListener(SWT.MouseMove, event -> {
            String tip = shapes.get(indexAt(event.x)).explanation();
            if (!tip.equals(getToolTipText())) {
                setToolTipText(tip);
            }
        });
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail != SWT.TRAVERSE_ARROW_NEXT && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
        addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_LEFT || event.keyCode == SWT.ARROW_RIGHT) {
                choose(Math.floorMod(chosen + (event.keyCode == SWT.ARROW_LEFT ? -1 : 1), shapes.size()));
            }
        });
    }

    Shape value() {
        return shapes.get(chosen);
    }

    /** Chooses a shape without reporting it. */
    void show(Shape shape) {
        chosen = Math.max(0, shapes.indexOf(shape));
        redraw();
    }

    private void choose(int index) {
        if (index != chosen) {
            show(shapes.get(index));
            getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
            changed.run();
        }
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean anew) {
        return new Point(
                Math.max(widthHint, shapes.size() * (ShapePicture.SIZE.x + 2 * PADDING)),
                ShapePicture.SIZE.y + lineHeight + 2 * PADDING);
    }

    private int indexAt(int x) {
        return Math.max(0, Math.min(shapes.size() - 1, x * shapes.size() / Math.max(1, getSize().x)));
    }

    private void paint(GC gc) {
        int width = getSize().x / shapes.size();
        Color words = gc.getForeground();
        gc.setFont(JFaceResources.getResources()
                .get(FontDescriptor.createFrom(getFont()).increaseHeight(-1)));
        for (int i = 0; i < shapes.size(); i++) {
            if (i == chosen) {
                gc.setAntialias(SWT.ON);
                gc.setBackground(look.banner());
                gc.setForeground(look.accent());
                gc.setLineWidth(isFocusControl() ? 2 : 1);
                gc.fillRoundRectangle(i * width + 1, 1, width - 3, getSize().y - 3, 10, 10);
                gc.drawRoundRectangle(i * width + 1, 1, width - 3, getSize().y - 3, 10, 10);
                gc.setLineWidth(1);
            }
            ShapePicture.paint(
                    gc, shapes.get(i), look, new Point(i * width + (width - ShapePicture.SIZE.x) / 2, PADDING));
            String name = Shortening.to(width - 2, shapes.get(i).label(), gc);
            gc.setForeground(words);
            gc.drawString(
                    name, i * width + (width - gc.stringExtent(name).x) / 2, ShapePicture.SIZE.y + PADDING + 1, true);
        }
    }
}
