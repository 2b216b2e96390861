package minesweeper.art.skins;

import minesweeper.art.Box;
import minesweeper.art.Curve;
import minesweeper.art.Glyphs;
import minesweeper.art.Mood;
import minesweeper.art.Pen;
import minesweeper.art.Polygon;
import minesweeper.art.Readout;
import minesweeper.art.Surface;

/** Flat and calm, in any palette. */
public record ModernArt(ModernPalette palette) implements Artwork {
    private static final int ALARM = 0xD92D39;
    private static final int WHITE = 0xFFFFFF;
    private static final float WEIGHT = 10;

    @Override
    public int panelColor() {
        return palette.panel();
    }

    @Override
    public int groundColor() {
        return palette.panel();
    }

    @Override
    public void drawTile(Surface surface, TileKind tile, int size) {
        surface.fill(palette.panel(), new Box(0, 0, size, size));
        int gap = size < 28 ? 1 : 2;
        card(surface, ground(tile), new Box(gap / 2, gap / 2, size - gap, size - gap), size / 4);
        Pen pen = new Pen(surface, gap / 2 + 0.04f * size, gap / 2 + 0.04f * size, 0.92f * size - gap);
        drawSign(pen, tile);
    }

    @Override
    public void drawTile(Surface surface, TileKind tile, Polygon outline) {
        Polygon body = outline.inset(1, outline.diameter() < 28 ? 0 : 1);
        Polygons.card(surface, ground(tile), body, outline.diameter() / 8);
        drawSign(Polygons.pen(surface, tile, body.inset(outline.diameter() / 50)), tile);
    }

    private int ground(TileKind tile) {
        return tile == TileKind.MINE_HIT ? ALARM : tile.isRaised() ? palette.cover() : palette.floor();
    }

    private void drawSign(Pen pen, TileKind tile) {
        switch (tile) {
            case FLAG -> Glyphs.banner(pen, palette.flag(), palette.ink());
            case QUESTION, QUESTION_PUSHED -> Glyphs.questionMark(pen, palette.ink(), WEIGHT);
            case MINE -> Glyphs.mine(pen, palette.ink(), palette.floor());
            case MINE_HIT -> {
                pen.ring(WHITE, 4, 50, 50, 45);
                Glyphs.mine(pen, WHITE, ALARM);
            }
            case WRONG_FLAG -> {
                Glyphs.banner(pen, palette.cover(), palette.ink());
                Glyphs.cross(pen, palette.flag());
            }
            default -> {
                if (tile.number() > 0) {
                    Glyphs.number(pen, tile.number(), palette.numbers().get(tile.number() - 1), WEIGHT);
                }
            }
        }
    }

    @Override
    public void drawFace(Surface surface, Mood mood, boolean pushed, int size) {
        // The head fills the button, and shrinks under the pointer.
        float grid = size * (pushed ? 1.18f : 1.34f);
        Pen pen = new Pen(surface, (size - grid) / 2, (size - grid) / 2, grid);
        pen.disc(pushed ? 0xE9AE2B : 0xFFCB47, 50, 50, 36);
        Glyphs.expression(pen, mood, 0x3D2E0A);
    }

    @Override
    public void drawCounter(Surface surface, String digits, String decimals, int width, int height) {
        card(surface, palette.floor(), new Box(0, 0, width, height), height / 4);
        new Readout(palette.ink(), (pen, sign) -> Glyphs.numeral(pen, sign, palette.ink()))
                .draw(surface, digits, decimals, width, height);
    }

    @Override
    public void drawFrame(Surface surface, Box frame, Box header, Box cells) {
        card(surface, palette.panel(), frame, 2 * (header.x() - frame.x()));
    }

    private static void card(Surface surface, int rgb, Box box, int rounding) {
        surface.fill(rgb, Curve.rounded(box, rounding / 2f));
    }
}
