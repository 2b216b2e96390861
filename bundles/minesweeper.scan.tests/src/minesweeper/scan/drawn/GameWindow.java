package minesweeper.scan.drawn;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import minesweeper.scan.glyphs.Glyph;

/** The window of a made-up Minesweeper, with a title bar, counters and a board. */
final class GameWindow {
    /** The segments of each digit, clockwise from the top and then the middle. */
    private static final int[] DIGITS = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};

    /** Left, top, width and height of each segment, on a grid of 11 by 21. */
    private static final int[][] SEGMENTS = {
        {1, 0, 9, 3}, {8, 1, 3, 9}, {8, 11, 3, 9}, {1, 18, 9, 3}, {0, 11, 3, 9}, {0, 1, 3, 9}, {1, 9, 9, 3}
    };

    private final Dice dice;
    private final PlayedBoard board;
    private final boolean classic;
    private final MadeUpSkin skin;
    private final int cell;
    private final Rectangle field;

    GameWindow(Dice dice, PlayedBoard board, boolean classic, Quirk quirk, int cell) {
        this.dice = dice;
        this.board = board;
        this.classic = classic;
        this.cell = cell;
        skin = new MadeUpSkin(dice.seed(), classic, List.of(), quirk);
        int margin = (int) (cell * (classic ? dice.between(0.6, 0.9) : dice.between(0, 1.6)));
        int header = (int) (cell * (classic ? dice.between(5.2, 6.2) : dice.between(2.5, 4.5)));
        field = new Rectangle(
                margin, header, cell * board.size().width(), cell * board.size().height());
    }

    /** Returns where the board is in the window. */
    Rectangle field() {
        return field;
    }

    BufferedImage draw() {
        BufferedImage image = new BufferedImage(
                field.width + 2 * field.x, field.y + field.height + field.x, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(classic ? skin.floor() : skin.backdrop());
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        Clutter.titleBar(pen, dice, image.getWidth(), cell);
        if (classic) {
            drawClassicFrame(pen);
        }
        for (int index = 0; index < board.size().cells(); index++) {
            int x = index % board.size().width();
            int y = index / board.size().width();
            double light =
                    1 - (x + y) / (double) (board.size().width() + board.size().height());
            BufferedImage tile = skin.cell(cell, board.sign(index), (x + y) % 2 == 1, light * light);
            pen.drawImage(tile, field.x + x * cell, field.y + y * cell, null);
        }
        pen.dispose();
        return image;
    }

    private void drawClassicFrame(Graphics2D pen) {
        Rectangle panel = new Rectangle(field.x, field.y - cell * 45 / 16, field.width, cell * 34 / 16);
        sink(pen, field, cell * 3 / 16);
        sink(pen, panel, cell / 8);
        drawCounter(pen, panel.x + cell / 4, panel.y + cell / 3, board.counter());
        drawCounter(pen, panel.x + panel.width - cell * 43 / 16, panel.y + cell / 3, dice.below(1000));
        pen.drawImage(
                skin.cell(cell * 3 / 2, Glyph.MINE, true, false, 0),
                (int) panel.getCenterX() - cell * 3 / 4,
                panel.y + cell / 3,
                null);
    }

    private static void sink(Graphics2D pen, Rectangle inside, int depth) {
        pen.setColor(Color.GRAY);
        pen.fillRect(inside.x - depth, inside.y - depth, inside.width + depth, depth);
        pen.fillRect(inside.x - depth, inside.y, depth, inside.height + depth);
        pen.setColor(Color.WHITE);
        pen.fillRect(inside.x, inside.y + inside.height, inside.width + depth, depth);
        pen.fillRect(inside.x + inside.width, inside.y - depth, depth, inside.height + depth);
    }

    private void drawCounter(Graphics2D window, int left, int top, int value) {
        Graphics2D pen = (Graphics2D) window.create();
        pen.translate(left, top);
        pen.scale(cell / 16.0, cell / 16.0);
        pen.setColor(Color.BLACK);
        pen.fillRect(0, 0, 39, 23);
        Color unlit = new Color(dice.below(80), 0, 0);
        pen.translate(1, 1);
        for (char digit : "%03d".formatted(value).toCharArray()) {
            for (boolean lit : new boolean[] {false, true}) {
                pen.setColor(lit ? Color.RED : unlit);
                for (int segment = 0; segment < SEGMENTS.length; segment++) {
                    int[] box = SEGMENTS[segment];
                    if (lit == ((DIGITS[digit - '0'] >> segment & 1) == 1)) {
                        pen.fillRect(box[0], box[1], box[2], box[3]);
                    }
                }
            }
            pen.translate(13, 0);
        }
        pen.dispose();
    }
}
