package minesweeper.scan.drawn;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import minesweeper.scan.picture.Picture;

/** The covered and opened tiles of one made-up skin, on a grid of 100 by 100. */
final class Tiles {
    enum Style {
        BEVEL,
        CARDS,
        CHEQUER,
        GLOSS
    }

    private final Style style;
    private final Color cover;
    private final Color floor;
    private final Color line;
    private final double gap;
    private final double bevel;
    private final double rounding;
    private final int shade;

    Tiles(Dice dice, boolean classic) {
        style = classic ? Style.BEVEL : dice.oneOf(List.of(Style.values()));
        boolean dark = !classic && dice.chance(0.4);
        floor = classic
                ? Dice.lighter(new Color(0xC0C0C0), dice.below(25) - 6)
                : dark ? dice.colour(0.05, 0.32, 0.5) : dice.colour(0.75, 1, 0.3);
        cover = style == Style.BEVEL && (classic || dice.chance(0.5)) ? floor : unlike(dice, floor, 24);
        line = classic ? new Color(0x808080) : Dice.lighter(floor, (dark ? 1 : -1) * (12 + dice.below(50)));
        gap = classic ? dice.between(4, 7) : dice.between(4, 13);
        bevel = dice.between(8, 14);
        rounding = dice.chance(0.5) ? 0 : dice.between(10, 35);
        shade = 6 + dice.below(8);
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
                    int gloss = covered ? 3 * shade : shade / 2;
                    pen.setPaint(new GradientPaint(
                            0,
                            0,
                            Dice.lighter(ground, gloss),
                            (float) rounding * 3,
                            100,
                            Dice.lighter(ground, -gloss)));
                }
                pen.fill(new RoundRectangle2D.Double(gap / 2, gap / 2, 100 - gap, 100 - gap, rounding, rounding));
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
