package minesweeper.scan.drawn;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws given rows in one classic skin, with nothing around them. */
public final class PlainBoard {
    public static final int CELL = 24;
    public static final List<String> ROWS =
            List.of("0001??????", "0001??????", "0112??????", "01F???????", "0112??????", "0001??????", "0001??????");

    private PlainBoard() {}

    public static BufferedImage of(List<String> rows) {
        MadeUpSkin skin = new MadeUpSkin(1, true, List.of(), Quirk.NONE);
        int width = rows.get(0).length();
        BufferedImage image = new BufferedImage(width * CELL, rows.size() * CELL, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        for (int cell = 0; cell < width * rows.size(); cell++) {
            BufferedImage tile = skin.cell(CELL, rows.get(cell / width).charAt(cell % width), false, 0);
            pen.drawImage(tile, cell % width * CELL, cell / width * CELL, null);
        }
        return image;
    }

    /** The same with a margin of one cell on every side. */
    public static BufferedImage framed(List<String> rows) {
        BufferedImage board = of(rows);
        BufferedImage image =
                new BufferedImage(board.getWidth() + 2 * CELL, board.getHeight() + 2 * CELL, board.getType());
        Graphics2D pen = image.createGraphics();
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.drawImage(board, CELL, CELL, null);
        return image;
    }
}
