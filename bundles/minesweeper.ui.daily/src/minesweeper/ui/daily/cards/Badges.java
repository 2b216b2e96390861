package minesweeper.ui.daily.cards;

import minesweeper.art.Pen;
import minesweeper.ui.board.draw.Pens;
import minesweeper.ui.records.Palette;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** The small pictures of results. Each has a shape of its own, so none is told by colour alone. */
public final class Badges {
    public static final int GREEN = 0x16874F;

    public static final int WHITE = 0xFFFFFF;

    private static final int BLUE = 0x2F6FE4;
    private static final int AMBER = 0xF0A81C;
    private static final int ORANGE = 0xF2711C;

    private Badges() {}

    public static int rgb(Color color) {
        return color.getRed() << 16 | color.getGreen() << 8 | color.getBlue();
    }

    /** Returns the colour of small print, which must stay readable on a card. */
    public static Color quiet(Palette palette) {
        return palette.tint(palette.text(), 0.74);
    }

    /** Returns the green of a small mark, which is lighter in the dark. */
    public static int green(Palette palette) {
        return isDark(palette) ? 0x4ADE8C : GREEN;
    }

    public static int red(Palette palette) {
        return isDark(palette) ? 0xFF7B84 : 0xD92D39;
    }

    private static boolean isDark(Palette palette) {
        return palette.background().getGreen() < 128;
    }

    public static Pen pen(GC gc, Rectangle square) {
        return Pens.at(gc, square.x, square.y, square.width);
    }

    public static void tile(GC gc, Rectangle square, Color color) {
        gc.setBackground(color);
        gc.fillRoundRectangle(square.x, square.y, square.width, square.height, 10, 10);
    }

    public static void won(GC gc, Rectangle square) {
        tile(gc, square, Pens.color(GREEN));
        pen(gc, square).stroke(WHITE, 9, "M28 52L44 68L73 35");
    }

    public static void lost(GC gc, Rectangle square, Palette palette) {
        tile(gc, square, palette.tint(Pens.color(red(palette)), 0.2));
        pen(gc, square).stroke(red(palette), 9, "M34 34L66 66M66 34L34 66");
    }

    /** Draws a board of so many cells each way, of which the first so many are open. Whole pixels keep it sharp. */
    public static void board(GC gc, Rectangle square, int side, int open) {
        tile(gc, square, Pens.color(BLUE));
        int step = 5;
        int inset = (square.width - side * step + 1) / 2;
        for (int cell = 0; cell < side * side; cell++) {
            gc.setBackground(Pens.color(cell < open ? 0x7FA8F2 : WHITE));
            gc.fillRectangle(
                    square.x + inset + cell % side * step, square.y + inset + cell / side * step, step - 1, step - 1);
        }
    }

    /** An unlit flame is only an outline. */
    public static Card.Badge flame(boolean lit) {
        String outline =
                "M52 4C56 28 84 40 84 65C84 84 69 96 50 96C31 96 16 84 16 65C16 53 23 44 30 37C32 45 35 49 40 51"
                        + "C38 33 42 16 52 4Z";
        return (gc, square, palette) -> {
            Pen pen = pen(gc, square);
            if (lit) {
                pen.fill(ORANGE, outline);
                pen.fill(0xFFD25A, "M52 56C56 66 65 70 65 80C65 89 58 94 50 94C42 94 35 89 35 80C35 70 47 67 52 56Z");
            } else {
                pen.stroke(rgb(palette.muted()), 8, outline);
            }
        };
    }

    public static Card.Badge star() {
        return (gc, square, palette) ->
                pen(gc, square).fill(AMBER, "M50 4L64 35L98 39L73 62L80 96L50 79L20 96L27 62L2 39L36 35Z");
    }
}
