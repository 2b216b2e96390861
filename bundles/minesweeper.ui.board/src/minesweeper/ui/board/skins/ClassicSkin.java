package minesweeper.ui.board.skins;

import minesweeper.ui.board.Outline;
import minesweeper.ui.board.Skin;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.draw.Bevels;
import minesweeper.ui.board.draw.Glyphs;
import minesweeper.ui.board.draw.Pen;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;

/** Grey bevels, red digits and a yellow face. It stays grey in a dark window, where navy and black would vanish. */
public final class ClassicSkin implements Skin {

    private static final int FLOOR = 0xC8C8C8;

    private static final int BLACK = 0x000000;
    private static final int RED = 0xF00000;
    private static final int[] NUMBERS = {
        0x0000FF, 0x007000, 0xE00000, 0x000080, 0x800000, 0x007070, BLACK, 0x666666, 0x7A00A8, 0x8A4500, 0xB0005A,
        0x405000
    };
    private static final float WEIGHT = 13;

    @Override
    public void drawTile(GC gc, Tile tile, int size, boolean dark) {
        drawButton(gc, size, tile.isRaised(), tile == Tile.MINE_HIT ? RED : FLOOR);
        drawSign(new Pen(gc, 0, 0, size), tile);
    }

    @Override
    public void drawTile(GC gc, Tile tile, Outline outline, boolean dark) {
        // The ground shows along the top left, as the line between two cells.
        Outline body = outline.inset(1, 0);
        if (tile.isRaised()) {
            int depth = (int) Math.max(1, Math.round(outline.diameter() / 12));
            Polygons.raised(gc, body, Bevels.GREY, depth);
            drawSign(Polygons.pen(gc, tile, body.inset(depth / 3.0)), tile);
        } else {
            Polygons.fill(gc, tile == Tile.MINE_HIT ? RED : FLOOR, body);
            drawSign(Polygons.pen(gc, tile, body), tile);
        }
    }

    @Override
    public RGB groundColor(boolean dark) {
        return Pen.color(Bevels.SHADOW).getRGB();
    }

    private static void drawSign(Pen pen, Tile tile) {
        switch (tile) {
            case FLAG -> Glyphs.flag(pen, RED, BLACK);
            case QUESTION, QUESTION_PUSHED -> Glyphs.questionMark(pen, BLACK, WEIGHT - 2);
            case MINE, MINE_HIT -> Glyphs.mine(pen, BLACK, Bevels.LIGHT);
            case WRONG_FLAG -> {
                Glyphs.mine(pen, BLACK, Bevels.LIGHT);
                Glyphs.cross(pen, RED);
            }
            default -> {
                if (tile.number() > 0) {
                    Glyphs.number(pen, tile.number(), NUMBERS[tile.number() - 1], WEIGHT);
                }
            }
        }
    }

    private static void drawButton(GC gc, int size, boolean raised, int floor) {
        if (raised) {
            Bevels.raised(gc, new Rectangle(0, 0, size, size), Math.max(1, Math.round(size / 10f)));
        } else {
            Bevels.fill(gc, Bevels.SHADOW, 0, 0, size, size);
            Bevels.fill(gc, floor, 1, 1, size - 1, size - 1);
        }
    }
}
