package minesweeper.scan.drawn;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;

/** Makes shapes on a grid of 100 by 100. */
final class Outlines {
    private Outlines() {}

    /** Reads the commands M, L, C and Z of SVG, and moves each point by up to {@code shake}. */
    static Path2D path(String commands, Dice dice, double shake) {
        Path2D path = new Path2D.Double();
        for (String command : commands.split(" (?=[MLCZ])")) {
            double[] at = Arrays.stream(command.substring(1).split(" "))
                    .filter(word -> !word.isEmpty())
                    .mapToDouble(word -> Double.parseDouble(word) + dice.between(-shake, shake))
                    .toArray();
            switch (command.charAt(0)) {
                case 'M' -> path.moveTo(at[0], at[1]);
                case 'C' -> path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                case 'Z' -> path.closePath();
                default -> {
                    for (int i = 0; i < at.length; i += 2) {
                        path.lineTo(at[i], at[i + 1]);
                    }
                }
            }
        }
        return path;
    }

    static Shape stroked(Shape line, double weight, boolean round) {
        return new BasicStroke(
                        (float) weight,
                        round ? BasicStroke.CAP_ROUND : BasicStroke.CAP_SQUARE,
                        round ? BasicStroke.JOIN_ROUND : BasicStroke.JOIN_MITER,
                        1.6f)
                .createStrokedShape(line);
    }

    static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** Returns a shape about the grid's middle, at a height, and stretched sideways. */
    static Shape centred(Shape shape, double height, double stretch) {
        Rectangle2D box = new Area(shape).getBounds2D();
        double scale = height / box.getHeight();
        AffineTransform move = AffineTransform.getTranslateInstance(50, 50);
        move.scale(Math.min(scale * stretch, 76 / box.getWidth()), scale);
        move.translate(-box.getCenterX(), -box.getCenterY());
        return move.createTransformedShape(shape);
    }
}
