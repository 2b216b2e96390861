package minesweeper.share.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import minesweeper.art.Box;
import minesweeper.art.Curve;
import minesweeper.art.Surface;

/** Draws the art in a picture, with Java2D. */
public record ImageSurface(Graphics2D graphics) implements Surface {
    public static ImageSurface on(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return new ImageSurface(graphics);
    }

    /** Returns the same picture with another point as 0,0. */
    public ImageSurface at(int x, int y) {
        Graphics2D moved = (Graphics2D) graphics.create();
        moved.translate(x, y);
        return new ImageSurface(moved);
    }

    @Override
    public void fill(int rgb, Box box) {
        graphics.setColor(new Color(rgb));
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    }

    @Override
    public void fill(int rgb, Curve curve) {
        graphics.setColor(new Color(rgb));
        graphics.fill(path(curve));
    }

    @Override
    public void stroke(int rgb, float width, Curve curve) {
        graphics.setColor(new Color(rgb));
        graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(path(curve));
    }

    private static Path2D path(Curve curve) {
        Path2D path = new Path2D.Float();
        for (Curve.Step step : curve.steps()) {
            float[] at = step.at();
            switch (step.command()) {
                case 'M' -> path.moveTo(at[0], at[1]);
                case 'L' -> path.lineTo(at[0], at[1]);
                case 'C' -> path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> path.closePath();
            }
        }
        return path;
    }
}
