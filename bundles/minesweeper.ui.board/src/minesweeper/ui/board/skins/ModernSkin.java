package minesweeper.ui.board.skins;

import minesweeper.ui.board.Face;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.Skin;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.draw.Glyphs;
import minesweeper.ui.board.draw.Pen;
import minesweeper.ui.board.draw.Readout;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;

/** Flat and calm, in light and dark. */
public final class ModernSkin implements Skin {
    private static final int ALARM = 0xD92D39;
    private static final int WHITE = 0xFFFFFF;
    private static final float WEIGHT = 10;

    @Override
    public RGB panelColor(boolean dark) {
        return Pen.color(ModernPalette.of(dark).panel()).getRGB();
    }

    @Override
    public void drawTile(GC gc, Tile tile, int size, boolean dark) {
        ModernPalette palette = ModernPalette.of(dark);
        gc.setBackground(Pen.color(palette.panel()));
        gc.fillRectangle(0, 0, size, size);
        int gap = size < 28 ? 1 : 2;
        card(gc, ground(tile, palette), new Rectangle(gap / 2, gap / 2, size - gap, size - gap), size / 4);
        Pen pen = new Pen(gc, gap / 2 + 0.04f * size, gap / 2 + 0.04f * size, 0.92f * size - gap);
        drawSign(pen, tile, palette);
    }

    @Override
    public void drawTile(GC gc, Tile tile, Outline outline, boolean dark) {
        ModernPalette palette = ModernPalette.of(dark);
        Outline body = outline.inset(1, outline.diameter() < 28 ? 0 : 1);
        Polygons.card(gc, ground(tile, palette), body, outline.diameter() / 8);
        drawSign(Polygons.pen(gc, tile, body.inset(outline.diameter() / 50)), tile, palette);
    }

    private static int ground(Tile tile, ModernPalette palette) {
        return tile == Tile.MINE_HIT ? ALARM : tile.isRaised() ? palette.cover() : palette.floor();
    }

    private static void drawSign(Pen pen, Tile tile, ModernPalette palette) {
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
    public void drawFace(GC gc, Face face, boolean pushed, int size, boolean dark) {
        // The head fills the button, and shrinks under the pointer.
        float grid = size * (pushed ? 1.18f : 1.34f);
        Pen pen = new Pen(gc, (size - grid) / 2, (size - grid) / 2, grid);
        pen.disc(pushed ? 0xE9AE2B : 0xFFCB47, 50, 50, 36);
        Glyphs.expression(pen, Glyphs.Expression.valueOf(face.name()), 0x3D2E0A);
    }

    @Override
    public void drawCounter(GC gc, String digits, int width, int height, boolean dark) {
        drawClock(gc, digits, "", width, height, dark);
    }

    @Override
    public void drawClock(GC gc, String digits, String decimals, int width, int height, boolean dark) {
        ModernPalette palette = ModernPalette.of(dark);
        card(gc, palette.floor(), new Rectangle(0, 0, width, height), height / 4);
        new Readout(palette.ink(), (pen, sign) -> Glyphs.numeral(pen, sign, palette.ink()))
                .draw(gc, digits, decimals, width, height);
    }

    @Override
    public void drawFrame(GC gc, Rectangle frame, Rectangle header, Rectangle cells, boolean dark) {
        card(gc, ModernPalette.of(dark).panel(), frame, 2 * (header.x - frame.x));
    }

    private static void card(GC gc, int rgb, Rectangle box, int rounding) {
        gc.setAntialias(SWT.ON);
        gc.setBackground(Pen.color(rgb));
        gc.fillRoundRectangle(box.x, box.y, box.width, box.height, rounding, rounding);
    }
}
