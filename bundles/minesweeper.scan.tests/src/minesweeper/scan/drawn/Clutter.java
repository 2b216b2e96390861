package minesweeper.scan.drawn;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;

/** What else is on a screen: wallpaper, and windows with text, tables and keypads. None of it is a board. */
public final class Clutter {
    private Clutter() {}

    public static BufferedImage desktop(Dice dice, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setPaint(new GradientPaint(0, 0, dice.colour(0.1, 1, 0.6), width, height, dice.colour(0.1, 1, 0.6)));
        pen.fillRect(0, 0, width, height);
        for (int windows = 1 + dice.below(3); windows > 0; windows--) {
            int across = (int) (width * dice.between(0.3, 0.7));
            int down = (int) (height * dice.between(0.3, 0.8));
            Graphics2D inside =
                    (Graphics2D) pen.create(dice.below(width - across), dice.below(height - down), across, down);
            window(inside, dice, across, down);
            inside.dispose();
        }
        pen.dispose();
        return image;
    }

    private static void window(Graphics2D pen, Dice dice, int width, int height) {
        Color paper = dice.chance(0.3) ? dice.colour(0.05, 0.25, 0.2) : dice.colour(0.9, 1, 0.1);
        pen.setColor(paper);
        pen.fillRect(0, 0, width, height);
        titleBar(pen, dice, width, 22);
        pen.setColor(Tiles.unlike(dice, paper, 90));
        Lettering lettering = new Lettering(dice, List.of(), false);
        int down = 16 + dice.below(30);
        if (dice.chance(0.4)) {
            for (int y = 40; y < height; y += down) {
                write(pen, dice, lettering, new Rectangle(8, y, dice.below(width), Math.min(down, 24)));
            }
        } else {
            table(pen, dice, lettering, new Rectangle(8, 40, width, height), down);
        }
    }

    /** With square cells, it is a keypad, a calendar or a Sudoku. */
    private static void table(Graphics2D pen, Dice dice, Lettering lettering, Rectangle room, int down) {
        int across = dice.chance(0.5) ? down : (int) (down * dice.between(1.5, 4));
        double filled = dice.between(0.3, 1);
        for (int y = room.y; y + down < room.height; y += down) {
            for (int x = room.x; x + across < room.width; x += across) {
                pen.drawRect(x, y, across, down);
                if (dice.chance(filled)) {
                    write(pen, dice, lettering, new Rectangle(x, y, Math.max(down, dice.below(across)), down));
                }
            }
        }
    }

    static void titleBar(Graphics2D pen, Dice dice, int width, int height) {
        Color bar = dice.colour(0.1, 1, 0.8);
        pen.setColor(bar);
        pen.fillRect(0, 0, width, height + height / 4);
        pen.setColor(Tiles.unlike(dice, bar, 70));
        write(
                pen,
                dice,
                new Lettering(dice, List.of(), false),
                new Rectangle(4, 2, Math.min(width / 2, 6 * height), height));
        for (int button = 1; button <= 3; button++) {
            pen.drawRect(width - button * (height + 2), height / 5, height - 3, height - 3);
        }
    }

    /** Digits stand in for words, since they need no font. */
    private static void write(Graphics2D pen, Dice dice, Lettering lettering, Rectangle line) {
        for (double x = line.x; x + line.height <= line.getMaxX(); x += line.height * (dice.chance(0.2) ? 1 : 0.55)) {
            AffineTransform place = new AffineTransform(line.height / 100.0, 0, 0, line.height / 100.0, x, line.y);
            pen.fill(place.createTransformedShape(lettering.of(Integer.toString(dice.below(9)))));
        }
    }
}
