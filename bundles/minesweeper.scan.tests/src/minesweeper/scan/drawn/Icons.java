package minesweeper.scan.drawn;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Made-up flags, mines and other icons. */
final class Icons {
    /** One colour's part of an icon. */
    record Layer(Shape shape, Color colour) {}

    private static final List<String> CLOTHS = List.of(
            "M0 0 L50 25 0 50 Z",
            "M0 0 L50 25 0 50 Z",
            "M0 0 L50 0 50 42 0 42 Z",
            "M0 4 C18 -10 32 16 50 4 L50 46 C32 58 18 32 0 46 Z",
            "M0 0 L50 0 36 22 50 44 0 44 Z",
            "M0 0 L28 0 30 10 54 10 54 56 26 56 24 46 0 46 Z",
            "M0 0 C20 14 34 10 54 30 C34 34 20 48 0 50 Z");
    private static final List<String> FEET = List.of(
            "M-36 100 L-36 82 -18 82 -18 72 18 72 18 82 36 82 36 100 Z",
            "M-34 100 L-28 86 -8 76 8 76 28 86 34 100 Z",
            "M-20 100 C-20 82 20 82 20 100 Z",
            "M-24 100 L-24 90 24 90 24 100 Z",
            "M-30 100 L0 76 30 100 Z");
    private static final List<String> SIGNS = List.of(
            "M20 54 L42 76 82 24",
            "M20 50 L80 50 M56 26 L80 50 56 74",
            "M24 24 L76 24 76 76 24 76 Z",
            "M50 20 L82 78 18 78 Z",
            "M20 30 L80 30 M20 50 L80 50 M20 70 L80 70",
            "M20 50 L80 50");

    private Icons() {}

    static List<Layer> flag(Dice dice, Color cloth, Color pole, boolean classic) {
        boolean left = dice.chance(classic ? 0.85 : 0.25);
        double thickness = dice.between(5, 13);
        AffineTransform spread = AffineTransform.getScaleInstance(dice.between(0.8, 1.4), dice.between(0.85, 1.25));
        Shape banner = spread.createTransformedShape(
                Outlines.path(classic && dice.chance(0.7) ? CLOTHS.get(0) : dice.oneOf(CLOTHS), dice, 3));
        Area stand = new Area(new Rectangle2D.Double(-thickness / 4, dice.between(-4, 8), thickness, 96));
        if (dice.chance(classic ? 0.9 : 0.4)) {
            stand.add(new Area(Outlines.path(dice.oneOf(FEET), dice, 2))
                    .createTransformedArea(AffineTransform.getTranslateInstance(dice.between(0, 10), 0)));
        }
        AffineTransform place = AffineTransform.getRotateInstance(dice.chance(0.2) ? dice.between(-0.35, 0.35) : 0);
        place.scale(left ? -1 : 1, 1);
        Area whole = new Area(banner);
        whole.add(stand);
        Rectangle2D box = whole.createTransformedArea(place).getBounds2D();
        double scale = dice.between(classic ? 56 : 42, 76) / box.getHeight();
        place.preConcatenate(
                new AffineTransform(scale, 0, 0, scale, 50 - scale * box.getCenterX(), 50 - scale * box.getCenterY()));
        return List.of(
                new Layer(place.createTransformedShape(stand), pole),
                new Layer(place.createTransformedShape(banner), cloth));
    }

    static List<Layer> mine(Dice dice, Color body, Color shine) {
        double reach = dice.between(24, 42);
        double radius = reach * (dice.chance(0.15) ? dice.between(0.1, 0.4) : dice.between(0.58, 0.85));
        Area shape = new Area(Outlines.disc(50, 50, radius));
        int spikes = dice.oneOf(radius < reach / 2 ? List.of(5, 6, 8, 8) : List.of(0, 1, 1, 4, 6, 8, 8, 8, 8, 12));
        double turn = spikes == 1 ? dice.between(-2.4, -0.7) : dice.chance(0.7) ? 0 : dice.between(0, 1);
        double weight = reach * dice.between(0.14, 0.32);
        double shorter = dice.between(0.8, 1);
        for (int spike = 0; spike < spikes; spike++) {
            double angle = turn + 2 * Math.PI * spike / spikes;
            double length = (reach - weight / 2) * (spike % 2 == 1 ? shorter : 1);
            shape.add(new Area(Outlines.stroked(
                    new Line2D.Double(50, 50, 50 + length * Math.cos(angle), 50 + length * Math.sin(angle)),
                    weight,
                    true)));
        }
        Shape gleam = Outlines.disc(50 - 0.3 * radius, 50 - 0.3 * radius, radius * dice.between(0.15, 0.32));
        return List.of(new Layer(shape, body), new Layer(gleam, dice.chance(0.65) ? shine : body));
    }

    static List<Layer> pennant(Dice dice) {
        AffineTransform place = AffineTransform.getTranslateInstance(50, 50);
        double scale = dice.between(0.5, 1.1);
        place.scale(scale, scale);
        place.rotate(dice.between(-0.35, 0.1));
        place.translate(-50, -50);
        Shape pole = Outlines.stroked(new Line2D.Double(26, 16, 26, dice.between(70, 90)), dice.between(3, 8), true);
        Shape cloth = Outlines.path(
                dice.chance(0.5) ? "M28 16 L86 42 28 62 Z" : "M28 16 C48 14 60 34 88 32 C70 52 48 50 28 64 Z", dice, 4);
        return List.of(
                new Layer(place.createTransformedShape(pole), Dice.lighter(Color.GRAY, dice.below(140) - 70)),
                new Layer(place.createTransformedShape(cloth), dice.near(0xE83028, 20)));
    }

    static List<Layer> bomb(Dice dice) {
        double radius = dice.between(16, 32);
        double angle = dice.chance(0.7) ? dice.between(-1.2, -0.6) : dice.between(-2.5, -1.9);
        double x = 50 - 0.2 * radius * Math.cos(angle);
        double y = 50 - 0.2 * radius * Math.sin(angle);
        Line2D fuse = new Line2D.Double(x, y, x + 1.45 * radius * Math.cos(angle), y + 1.45 * radius * Math.sin(angle));
        Color body = Dice.lighter(Color.BLACK, 15 + dice.below(55));
        return List.of(
                new Layer(Outlines.stroked(fuse, radius * dice.between(0.15, 0.4), false), body),
                new Layer(Outlines.disc(x, y, radius), body),
                new Layer(
                        Outlines.disc(x - 0.3 * radius, y - 0.3 * radius, 0.4 * radius),
                        Dice.lighter(body, dice.below(60))),
                new Layer(
                        Outlines.disc(fuse.getX2(), fuse.getY2(), radius * dice.between(0.2, 0.42)),
                        dice.near(0xFFB030, 30)));
    }

    static Layer cross(Dice dice, Color colour) {
        Shape cross =
                Outlines.stroked(Outlines.path("M10 10 L90 90 M90 10 L10 90", dice, 2), dice.between(8, 18), true);
        return new Layer(Outlines.centred(cross, dice.between(58, 82), 1), colour);
    }

    static Layer other(Dice dice, Color colour) {
        Shape shape =
                Outlines.stroked(Outlines.path(dice.oneOf(SIGNS), dice, 4), dice.between(7, 16), dice.chance(0.5));
        return new Layer(
                dice.chance(0.15) ? new Rectangle2D.Double(30, 30, dice.between(35, 45), dice.between(35, 45)) : shape,
                colour);
    }
}
