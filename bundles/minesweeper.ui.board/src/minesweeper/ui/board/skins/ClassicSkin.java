package minesweeper.ui.board.skins;

import minesweeper.ui.board.Face;
import minesweeper.ui.board.Skin;
import minesweeper.ui.board.Tile;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;

/** Grey bevels, red digits and a yellow face. It stays grey in a dark window, where navy and black would vanish. */
public final class ClassicSkin implements Skin {
    private static final int GREY = 0xC0C0C0;
    private static final int FLOOR = 0xC8C8C8;
    private static final int LIGHT = 0xFFFFFF;
    private static final int SHADOW = 0x808080;
    private static final int BLACK = 0x000000;
    private static final int RED = 0xF00000;
    private static final int[] NUMBERS = {0x0000FF, 0x007000, 0xE00000, 0x000080, 0x800000, 0x007070, BLACK, 0x666666};
    private static final float WEIGHT = 13;

    @Override
    public RGB panelColor(boolean dark) {
        return Pen.color(GREY).getRGB();
    }

    @Override
    public void drawTile(GC gc, Tile tile, int size, boolean dark) {
        drawButton(gc, size, tile.isRaised(), tile == Tile.MINE_HIT ? RED : FLOOR);
        Pen pen = new Pen(gc, 0, 0, size);
        switch (tile) {
            case FLAG -> Glyphs.flag(pen, RED, BLACK);
            case QUESTION, QUESTION_PUSHED -> Glyphs.questionMark(pen, BLACK, WEIGHT - 2);
            case MINE, MINE_HIT -> Glyphs.mine(pen, BLACK, LIGHT);
            case WRONG_FLAG -> {
                Glyphs.mine(pen, BLACK, LIGHT);
                Glyphs.cross(pen, RED);
            }
            default -> {
                if (tile.number() > 0) {
                    Glyphs.digit(pen, tile.number(), NUMBERS[tile.number() - 1], WEIGHT);
                }
            }
        }
    }

    @Override
    public void drawFace(GC gc, Face face, boolean pushed, int size, boolean dark) {
        fill(gc, SHADOW, 0, 0, size, size);
        fill(gc, GREY, 1, 1, size - 2, size - 2);
        int depth = Math.max(2, size / 14);
        bevel(gc, new Rectangle(1, 1, size - 2, size - 2), depth, pushed ? SHADOW : LIGHT, pushed ? GREY : SHADOW);
        int shift = pushed ? depth / 2 : 0;
        Pen pen = new Pen(gc, 0.04f * size + shift, 0.04f * size + shift, 0.92f * size);
        pen.disc(0xFFE100, 50, 50, 36);
        pen.ring(BLACK, 3.5f, 50, 50, 36);
        Glyphs.expression(pen, face, BLACK);
    }

    @Override
    public void drawCounter(GC gc, String digits, int width, int height, boolean dark) {
        fill(gc, BLACK, 0, 0, width, height);
        bevel(gc, new Rectangle(0, 0, width, height), 1, SHADOW, LIGHT);
        SevenSegments.draw(gc, digits, width, height, 0xFF1A10, 0x2C0503);
    }

    @Override
    public void drawFrame(GC gc, Rectangle frame, Rectangle header, Rectangle cells, boolean dark) {
        int depth = Math.max(2, (header.x - frame.x) / 4);
        fill(gc, SHADOW, frame.x, frame.y, frame.width, frame.height);
        Rectangle inside = grown(frame, -1);
        fill(gc, GREY, inside.x, inside.y, inside.width, inside.height);
        bevel(gc, inside, depth, LIGHT, SHADOW);
        bevel(gc, grown(header, depth), depth, SHADOW, LIGHT);
        bevel(gc, grown(cells, depth), depth, SHADOW, LIGHT);
    }

    private static void drawButton(GC gc, int size, boolean raised, int floor) {
        if (raised) {
            fill(gc, GREY, 0, 0, size, size);
            bevel(gc, new Rectangle(0, 0, size, size), Math.max(1, Math.round(size / 10f)), LIGHT, SHADOW);
        } else {
            fill(gc, SHADOW, 0, 0, size, size);
            fill(gc, floor, 1, 1, size - 1, size - 1);
        }
    }

    private static Rectangle grown(Rectangle box, int by) {
        return new Rectangle(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by);
    }

    /** Draws a mitred edge just inside a box. */
    private static void bevel(GC gc, Rectangle box, int depth, int topLeft, int bottomRight) {
        int right = box.x + box.width;
        int bottom = box.y + box.height;
        fill(gc, bottomRight, right - depth, box.y, depth, box.height);
        fill(gc, bottomRight, box.x, bottom - depth, box.width, depth);
        fill(gc, topLeft, box.x, box.y, box.width - depth, depth);
        fill(gc, topLeft, box.x, box.y, depth, box.height - depth);
        gc.setAntialias(SWT.ON);
        gc.fillPolygon(new int[] {right - depth, box.y, right, box.y, right - depth, box.y + depth});
        gc.fillPolygon(new int[] {box.x, bottom - depth, box.x + depth, bottom - depth, box.x, bottom});
    }

    private static void fill(GC gc, int rgb, int x, int y, int width, int height) {
        // Unsmoothed, so that an edge between two pixels of a 150% screen stays sharp.
        gc.setAntialias(SWT.OFF);
        gc.setBackground(Pen.color(rgb));
        gc.fillRectangle(x, y, width, height);
    }
}
