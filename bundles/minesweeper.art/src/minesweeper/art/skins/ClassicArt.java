package minesweeper.art.skins;

import minesweeper.art.Bevels;
import minesweeper.art.Box;
import minesweeper.art.Glyphs;
import minesweeper.art.Mood;
import minesweeper.art.Pen;
import minesweeper.art.Polygon;
import minesweeper.art.Readout;
import minesweeper.art.SevenSegments;
import minesweeper.art.Surface;

/** Grey bevels, red digits and a yellow face. It stays grey in a dark window, where navy and black would vanish. */
public final class ClassicArt implements Artwork {

    private static final int FLOOR = 0xC8C8C8;

    private static final int BLACK = 0x000000;
    private static final int RED = 0xF00000;
    private static final int[] NUMBERS = {
        0x0000FF, 0x007000, 0xE00000, 0x000080, 0x800000, 0x007070, BLACK, 0x666666, 0x7A00A8, 0x8A4500, 0xB0005A,
        0x405000
    };
    private static final float WEIGHT = 13;

    @Override
    public void drawTile(Surface surface, TileKind tile, int size) {
        drawButton(surface, size, tile.isRaised(), tile == TileKind.MINE_HIT ? RED : FLOOR);
        drawSign(new Pen(surface, 0, 0, size), tile);
    }

    @Override
    public void drawTile(Surface surface, TileKind tile, Polygon outline) {
        // The ground shows along the top left, as the line between two cells.
        Polygon body = outline.inset(1, 0);
        if (tile.isRaised()) {
            int depth = (int) Math.max(1, Math.round(outline.diameter() / 12));
            Polygons.raised(surface, body, Bevels.GREY, depth);
            drawSign(Polygons.pen(surface, tile, body.inset(depth / 3.0)), tile);
        } else {
            surface.fill(tile == TileKind.MINE_HIT ? RED : FLOOR, body.curve());
            drawSign(Polygons.pen(surface, tile, body), tile);
        }
    }

    @Override
    public int groundColor() {
        return Bevels.SHADOW;
    }

    @Override
    public int panelColor() {
        return Bevels.GREY;
    }

    @Override
    public void drawFace(Surface surface, Mood mood, boolean pushed, int size) {
        surface.fill(Bevels.SHADOW, new Box(0, 0, size, size));
        surface.fill(Bevels.GREY, new Box(1, 1, size - 2, size - 2));
        int depth = Math.max(2, size / 14);
        Bevels.edge(
                surface,
                new Box(1, 1, size - 2, size - 2),
                depth,
                pushed ? Bevels.SHADOW : Bevels.LIGHT,
                pushed ? Bevels.GREY : Bevels.SHADOW);
        int shift = pushed ? depth / 2 : 0;
        Pen pen = new Pen(surface, 0.04f * size + shift, 0.04f * size + shift, 0.92f * size);
        pen.disc(0xFFE100, 50, 50, 36);
        pen.ring(BLACK, 3.5f, 50, 50, 36);
        Glyphs.expression(pen, mood, BLACK);
    }

    @Override
    public void drawCounter(Surface surface, String digits, String decimals, int width, int height) {
        surface.fill(BLACK, new Box(0, 0, width, height));
        Bevels.sunken(surface, new Box(0, 0, width, height), 1);
        int red = 0xFF1A10;
        new Readout(red, new SevenSegments(red, 0x2C0503)).draw(surface, digits, decimals, width, height);
    }

    @Override
    public void drawFrame(Surface surface, Box frame, Box header, Box cells) {
        int depth = Math.max(2, (header.x() - frame.x()) / 4);
        surface.fill(Bevels.SHADOW, frame);
        Bevels.raised(surface, frame.grown(-1), depth);
        Bevels.sunken(surface, header.grown(depth), depth);
        Bevels.sunken(surface, cells.grown(depth), depth);
    }

    private static void drawSign(Pen pen, TileKind tile) {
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

    private static void drawButton(Surface surface, int size, boolean raised, int floor) {
        if (raised) {
            Bevels.raised(surface, new Box(0, 0, size, size), Math.max(1, Math.round(size / 10f)));
        } else {
            surface.fill(Bevels.SHADOW, new Box(0, 0, size, size));
            surface.fill(floor, new Box(1, 1, size - 1, size - 1));
        }
    }
}
