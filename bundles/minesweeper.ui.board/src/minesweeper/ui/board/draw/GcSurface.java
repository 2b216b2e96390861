package minesweeper.ui.board.draw;

import java.util.function.Consumer;
import minesweeper.art.Box;
import minesweeper.art.Curve;
import minesweeper.art.Surface;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;

/** Draws the art in the window. */
public record GcSurface(GC gc) implements Surface {
    public static Box box(Rectangle rectangle) {
        return new Box(rectangle.x, rectangle.y, rectangle.width, rectangle.height);
    }

    @Override
    public void fill(int rgb, Box box) {
        gc.setAntialias(SWT.OFF);
        gc.setBackground(Pens.color(rgb));
        gc.fillRectangle(box.x(), box.y(), box.width(), box.height());
    }

    @Override
    public void fill(int rgb, Curve curve) {
        gc.setBackground(Pens.color(rgb));
        withPath(gc, curve, gc::fillPath);
    }

    @Override
    public void stroke(int rgb, float width, Curve curve) {
        gc.setForeground(Pens.color(rgb));
        gc.setLineAttributes(new LineAttributes(width, SWT.CAP_ROUND, SWT.JOIN_ROUND));
        withPath(gc, curve, gc::drawPath);
    }

    /** Hands on a curve as SWT's path, to be drawn smoothly. */
    public static void withPath(GC gc, Curve curve, Consumer<Path> use) {
        Path path = new Path(gc.getDevice());
        for (Curve.Step step : curve.steps()) {
            float[] at = step.at();
            switch (step.command()) {
                case 'M' -> path.moveTo(at[0], at[1]);
                case 'L' -> path.lineTo(at[0], at[1]);
                case 'C' -> path.cubicTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> path.close();
            }
        }
        gc.setAntialias(SWT.ON);
        use.accept(path);
        path.dispose();
    }
}
