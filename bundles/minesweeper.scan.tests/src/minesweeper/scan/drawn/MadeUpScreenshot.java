package minesweeper.scan.drawn;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;

/**
 * A screenshot of a made-up Minesweeper: cut to its board, to its window, or of a whole desktop, and worn.
 *
 * @param rows the cells that are in the picture
 * @param counter what its seven-segment mine counter shows, if that is in the picture
 */
public record MadeUpScreenshot(BufferedImage image, PlayedBoard board, List<String> rows, OptionalInt counter) {
    private static final double LEAST_CELL = 12;

    public static MadeUpScreenshot of(long seed, boolean classic) {
        return of(seed, classic, Quirk.NONE);
    }

    public static MadeUpScreenshot of(long seed, boolean classic, Quirk quirk) {
        Dice dice = new Dice(seed);
        PlayedBoard board = new PlayedBoard(dice);
        int cell = classic && dice.chance(0.5) ? 16 : 18 + dice.below(24);
        GameWindow window = new GameWindow(dice, board, classic, quirk, cell);
        BufferedImage image = window.draw();
        boolean cut = quirk == Quirk.CROPPED || dice.chance(0.25);
        List<String> rows = board.rows();
        if (quirk == Quirk.CROPPED) {
            Rectangle part = aroundANumber(dice, board);
            rows = rows.subList(part.y, part.y + part.height).stream()
                    .map(row -> row.substring(part.x, part.x + part.width))
                    .toList();
            Rectangle kept = new Rectangle(
                    window.field().x + part.x * cell,
                    window.field().y + part.y * cell,
                    part.width * cell,
                    part.height * cell);
            kept.grow(dice.below(cell / 2), dice.below(cell / 2));
            kept = kept.intersection(image.getRaster().getBounds());
            image = image.getSubimage(kept.x, kept.y, kept.width, kept.height);
        } else if (cut) {
            Rectangle field = window.field();
            image = image.getSubimage(field.x, field.y, field.width, field.height);
        } else if (dice.chance(0.4)) {
            image = onDesktop(dice, image);
        }
        double factor = dice.chance(0.5) ? 1 : dice.between(Math.max(0.5, LEAST_CELL / cell), 1.5);
        return new MadeUpScreenshot(
                Wear.worn(image, factor, dice),
                board,
                rows,
                classic && !cut ? OptionalInt.of(board.counter()) : OptionalInt.empty());
    }

    /** Returns some columns and rows, as a player picks them to ask about a spot. */
    private static Rectangle aroundANumber(Dice dice, PlayedBoard board) {
        BoardSize size = board.size();
        int spot = dice.oneOf(IntStream.range(0, size.cells())
                .filter(cell -> board.sign(cell) > '0' && board.sign(cell) <= '8')
                .boxed()
                .toList());
        int width = Math.min(size.width(), 5 + dice.below(6));
        int height = Math.min(size.height(), 4 + dice.below(6));
        return new Rectangle(
                Math.max(0, Math.min(size.width() - width, spot % size.width() - width / 2)),
                Math.max(0, Math.min(size.height() - height, spot / size.width() - height / 2)),
                width,
                height);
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
