package minesweeper.ui.board;

import minesweeper.art.Mood;
import minesweeper.art.skins.ClassicArt;
import minesweeper.ui.board.draw.GcSurface;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;

/**
 * How cells, counters and the face are drawn; contributed through {@code minesweeper.ui.board.skins}. Only tiles must
 * be drawn, and the rest is the Classic skin's unless overridden. One instance serves every board. Sizes are in points,
 * and {@code dark} tells whether the window is dark.
 */
public interface Skin {
    /** Fills the square from 0,0 with a cell. The result is cached for each size, so this need not be fast. */
    void drawTile(GC gc, Tile tile, int size, boolean dark);

    /**
     * Draws a cell that is no square, within its outline. What is left untouched shows the {@link #groundColor}. It is
     * called only for the {@code shapes} that the skin declares, and cached too. Unless overridden, it draws a square tile in the middle.
     */
    default void drawTile(GC gc, Tile tile, Outline outline, boolean dark) {
        Rectangle square = outline.square();
        Transform before = new Transform(gc.getDevice());
        Transform moved = new Transform(gc.getDevice());
        gc.getTransform(before);
        gc.getTransform(moved);
        moved.translate(square.x, square.y);
        gc.setTransform(moved);
        drawTile(gc, tile, square.width, dark);
        gc.setTransform(before);
        moved.dispose();
        before.dispose();
    }

    /** Returns the colour between and around cells that are no squares. */
    default RGB groundColor(boolean dark) {
        return panelColor(dark);
    }

    /** Returns the colour that lies behind the counters and the face. */
    default RGB panelColor(boolean dark) {
        return Pens.color(new ClassicArt().panelColor()).getRGB();
    }

    /** Draws the face button in the square from 0,0. */
    default void drawFace(GC gc, Face face, boolean pushed, int size, boolean dark) {
        new ClassicArt().drawFace(new GcSurface(gc), Mood.valueOf(face.name()), pushed, size);
    }

    /** Draws a counter from 0,0. The text is three or more digits, of which the first may be a minus sign. */
    default void drawCounter(GC gc, String digits, int width, int height, boolean dark) {
        new ClassicArt().drawCounter(new GcSurface(gc), digits, "", width, height);
    }

    /** Draws the clock from 0,0 for a player who wants tenths or hundredths, which are the one or two decimals. */
    default void drawClock(GC gc, String digits, String decimals, int width, int height, boolean dark) {
        new ClassicArt().drawCounter(new GcSurface(gc), digits, decimals, width, height);
    }

    /** Draws the frame that holds the header, with its counters and face, and the cells. */
    default void drawFrame(GC gc, Rectangle frame, Rectangle header, Rectangle cells, boolean dark) {
        new ClassicArt()
                .drawFrame(new GcSurface(gc), GcSurface.box(frame), GcSurface.box(header), GcSurface.box(cells));
    }
}
