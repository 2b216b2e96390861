package minesweeper.ui.board;

import minesweeper.ui.board.draw.Bevels;
import minesweeper.ui.board.draw.Glyphs;
import minesweeper.ui.board.draw.Pen;
import minesweeper.ui.board.draw.Readout;
import minesweeper.ui.board.draw.SevenSegments;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** The Classic face, counters and frame, which a skin has unless it draws its own. */
final class ClassicTrim {
    private static final int BLACK = 0x000000;

    private ClassicTrim() {}

    static void drawFace(GC gc, Face face, boolean pushed, int size) {
        Bevels.fill(gc, Bevels.SHADOW, 0, 0, size, size);
        Bevels.fill(gc, Bevels.GREY, 1, 1, size - 2, size - 2);
        int depth = Math.max(2, size / 14);
        Bevels.edge(
                gc,
                new Rectangle(1, 1, size - 2, size - 2),
                depth,
                pushed ? Bevels.SHADOW : Bevels.LIGHT,
                pushed ? Bevels.GREY : Bevels.SHADOW);
        int shift = pushed ? depth / 2 : 0;
        Pen pen = new Pen(gc, 0.04f * size + shift, 0.04f * size + shift, 0.92f * size);
        pen.disc(0xFFE100, 50, 50, 36);
        pen.ring(BLACK, 3.5f, 50, 50, 36);
        Glyphs.expression(pen, Glyphs.Expression.valueOf(face.name()), BLACK);
    }

    static void drawCounter(GC gc, String digits, String decimals, int width, int height) {
        Bevels.fill(gc, BLACK, 0, 0, width, height);
        Bevels.sunken(gc, new Rectangle(0, 0, width, height), 1);
        int red = 0xFF1A10;
        new Readout(red, new SevenSegments(red, 0x2C0503)).draw(gc, digits, decimals, width, height);
    }

    static void drawFrame(GC gc, Rectangle frame, Rectangle header, Rectangle cells) {
        int depth = Math.max(2, (header.x - frame.x) / 4);
        Bevels.fill(gc, Bevels.SHADOW, frame.x, frame.y, frame.width, frame.height);
        Bevels.raised(gc, grown(frame, -1), depth);
        Bevels.sunken(gc, grown(header, depth), depth);
        Bevels.sunken(gc, grown(cells, depth), depth);
    }

    private static Rectangle grown(Rectangle box, int by) {
        return new Rectangle(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by);
    }
}
