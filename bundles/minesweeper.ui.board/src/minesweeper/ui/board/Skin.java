package minesweeper.ui.board;

import minesweeper.ui.board.draw.Bevels;
import minesweeper.ui.board.draw.Pen;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;

/**
 * How cells, counters and the face are drawn; contributed through {@code minesweeper.ui.board.skins}. Only tiles must
 * be drawn, and the rest is the Classic skin's unless overridden. One instance serves every board. Sizes are in points,
 * and {@code dark} tells whether the window is dark.
 */
public interface Skin {
    /** Fills the square from 0,0 with a cell. The result is cached for each size, so this need not be fast. */
    void drawTile(GC gc, Tile tile, int size, boolean dark);

    /** Returns the colour that lies behind the counters and the face. */
    default RGB panelColor(boolean dark) {
        return Pen.color(Bevels.GREY).getRGB();
    }

    /** Draws the face button in the square from 0,0. */
    default void drawFace(GC gc, Face face, boolean pushed, int size, boolean dark) {
        ClassicTrim.drawFace(gc, face, pushed, size);
    }

    /** Draws a counter from 0,0. The text is three or more digits, of which the first may be a minus sign. */
    default void drawCounter(GC gc, String digits, int width, int height, boolean dark) {
        ClassicTrim.drawCounter(gc, digits, "", width, height);
    }

    /** Draws the clock from 0,0 for a player who wants tenths or hundredths, which are the one or two decimals. */
    default void drawClock(GC gc, String digits, String decimals, int width, int height, boolean dark) {
        ClassicTrim.drawCounter(gc, digits, decimals, width, height);
    }

    /** Draws the frame that holds the header, with its counters and face, and the cells. */
    default void drawFrame(GC gc, Rectangle frame, Rectangle header, Rectangle cells, boolean dark) {
        ClassicTrim.drawFrame(gc, frame, header, cells);
    }
}
