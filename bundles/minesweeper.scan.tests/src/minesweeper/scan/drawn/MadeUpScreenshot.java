package minesweeper.scan.drawn;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.OptionalInt;

/**
 * A screenshot of a made-up Minesweeper: cut to its board, to its window, or of a whole desktop, and worn.
 *
 * @param counter what its seven-segment mine counter shows, if that is in the picture
 */
public record MadeUpScreenshot(BufferedImage image, PlayedBoard board, OptionalInt counter) {
    private static final double LEAST_CELL = 12;

    public static MadeUpScreenshot of(long seed, boolean classic) {
        Dice dice = new Dice(seed);
        PlayedBoard board = new PlayedBoard(dice);
        int cell = classic && dice.chance(0.5) ? 16 : 18 + dice.below(24);
        GameWindow window = new GameWindow(dice, board, classic, cell);
        BufferedImage image = window.draw();
        boolean cut = dice.chance(0.25);
        if (cut) {
            Rectangle field = window.field();
            image = image.getSubimage(field.x, field.y, field.width, field.height);
        } else if (dice.chance(0.4)) {
            image = onDesktop(dice, image);
        }
        double factor = dice.chance(0.5) ? 1 : dice.between(Math.max(0.5, LEAST_CELL / cell), 1.5);
        return new MadeUpScreenshot(
                Wear.worn(image, factor, dice),
                board,
                classic && !cut ? OptionalInt.of(board.counter()) : OptionalInt.empty());
    }

    private static BufferedImage onDesktop(Dice dice, BufferedImage window) {
        int spareWidth = 100 + dice.below(600);
        int spareHeight = 60 + dice.below(300);
        BufferedImage desktop = Clutter.desktop(dice, window.getWidth() + spareWidth, window.getHeight() + spareHeight);
        Graphics2D pen = desktop.createGraphics();
        pen.drawImage(window, dice.below(spareWidth), dice.below(spareHeight), null);
        pen.dispose();
        return desktop;
    }
}
