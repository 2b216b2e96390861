package minesweeper.art.skins;

import minesweeper.art.Box;
import minesweeper.art.Mood;
import minesweeper.art.Polygon;
import minesweeper.art.Surface;

/** One of our own skins in one set of colours. Each part is drawn from 0,0 unless it is given a place. */
public interface Artwork {
    void drawTile(Surface surface, TileKind tile, int size);

    /** Draws a cell that is no square. What is left untouched shows the {@link #groundColor}. */
    void drawTile(Surface surface, TileKind tile, Polygon outline);

    /** Returns the colour between and around cells that are no squares. */
    int groundColor();

    /** Returns the colour that lies behind the counters and the face. */
    int panelColor();

    void drawFace(Surface surface, Mood mood, boolean pushed, int size);

    /** Draws a counter or the clock. The decimals may be empty. */
    void drawCounter(Surface surface, String digits, String decimals, int width, int height);

    /** Draws the frame that holds the header, with its counters and face, and the cells. */
    void drawFrame(Surface surface, Box frame, Box header, Box cells);
}
