package minesweeper.scan.drawn;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import minesweeper.scan.picture.Picture;

/** The covered and opened tiles of one made-up skin, on a grid of 100 by 100. */
final class Tiles {
    enum Style {
        BEVEL,
        CARDS,
        CHEQUER,
        GLOSS,
        /** Covered cards, which may run into each other, on a floor without lines. */
        LOOSE
    }

    private final Style style;
    private final Color cover;
    private final Color floor;
    private final Color line;
    private final double gap;
    private final double bevel;
    private final double rounding;
    private final int shade;
    private final Optional<Gloss> gloss;

    Tiles(Dice dice, boolean classic, Quirk quirk) {
        boolean glossy = quirk == Quirk.GLOSSY;
        style = styleOf(dice, classic, quirk);
        boolean dark = !classic && !glossy && dice.chance(0.4);
        floor = classic ? Dice.lighter(new Color(0xC0C0C0), dice.below(25) - 6) : floorOf(dice, dark);
        cover = glossy ? deep(dice) : coverOf(dice, classic);
        line = classic ? new Color(0x808080) : lineOf(dice, glossy, dark);
        boolean merged = style == Style.LOOSE && dice.chance(0.3);
        gap = merged ? 0 : dice.between(4, classic ? 7 : 13);
        bevel = dice.between(8, 14);
        rounding = merged || dice.chance(0.5) ? 0 : dice.between(10, 35);
        shade = 6 + dice.below(8);
        gloss = Optional.of(dice).filter(any -> glossy).map(Gloss::new);
    }

    private static Style styleOf(Dice dice, boolean classic, Quirk quirk) {
        return switch (quirk) {
            case GLOSSY -> Style.GLOSS;
            case NO_LINES -> Style.LOOSE;
            default ->
                classic ? Style.BEVEL : dice.oneOf(List.of(Style.BEVEL, Style.CARDS, Style.CHEQUER, Style.GLOSS));
        };
    }

    private static Color floorOf(Dice dice, boolean dark) {
        return dark ? dice.colour(0.05, 0.32, 0.5) : dice.colour(0.75, 1, 0.3);
    }

    private Color coverOf(Dice dice, boolean classic) {
        return style == Style.BEVEL && (classic || dice.chance(0.5)) ? floor : unlike(dice, floor, 24);
    }

    private Color lineOf(Dice dice, boolean glossy, boolean dark) {
        if (glossy) {
            return dice.near(0x202838, 20);
        }
        return style == Style.LOOSE ? floor : Dice.lighter(floor, (dark ? 1 : -1) * (12 + dice.below(50)));
    }

    private static Color deep(Dice dice) {
        return dice.near(dice.oneOf(List.of(0x3848C8, 0x3848C8, 0x308020)), 24);
    }

    /** Returns a colour whose brightness differs from another's. */
    static Color unlike(Dice dice, Color other, int by) {
        while (true) {
            Color colour = dice.colour(0.05, 1, dice.chance(0.2) ? 0.1 : 1);
            if (Math.abs(Picture.grey(colour.getRGB()) - Picture.grey(other.getRGB())) >= by) {
                return colour;
            }
        }
    }

    Color line() {
        return line;
    }

    Color ground(boolean covered) {
        return covered ? cover : floor;
    }

    void draw(Graphics2D pen, boolean covered, Color ground, boolean odd) {
        pen.setColor(line);
        pen.fill(new Rectangle2D.Double(0, 0, 100, 100));
        pen.setColor(ground);
        switch (style) {
            case BEVEL -> {
                if (covered) {
                    drawBevel(pen, ground);
                } else {
                    pen.fill(new Rectangle2D.Double(gap, gap, 100, 100));
                }
            }
            case CHEQUER -> {
                pen.setColor(Dice.lighter(ground, odd ? (Picture.grey(ground.getRGB()) < 60 ? shade : -shade) : 0));
                pen.fill(new Rectangle2D.Double(0, 0, 100, 100));
            }
            default -> {
                if (style == Style.GLOSS) {
                    int slope = covered ? 3 * shade : shade / 2;
                    pen.setPaint(new GradientPaint(
                            0,
                            0,
                            Dice.lighter(ground, slope),
                            (float) rounding * 3,
                            100,
                            Dice.lighter(ground, -slope)));
                }
                pen.fill(new RoundRectangle2D.Double(gap / 2, gap / 2, 100 - gap, 100 - gap, rounding, rounding));
                gloss.filter(any -> covered).ifPresent(shine -> shine.draw(pen));
            }
        }
    }

    private void drawBevel(Graphics2D pen, Color ground) {
        pen.setColor(Dice.lighter(ground, -64));
        pen.fill(new Rectangle2D.Double(0, 0, 100, 100));
        pen.setColor(Dice.lighter(ground, 64));
        pen.fillPolygon(new int[] {0, 100, 0}, new int[] {0, 0, 100}, 3);
        pen.setColor(ground);
        pen.fill(new Rectangle2D.Double(bevel, bevel, 100 - 2 * bevel, 100 - 2 * bevel));
    }
}
