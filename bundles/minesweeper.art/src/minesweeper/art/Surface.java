package minesweeper.art;

/** What the art is drawn on: a window or a picture. Colours are 0xRRGGBB. */
public interface Surface {
    /** Fills a box unsmoothed, so that an edge between two pixels of a 150% screen stays sharp. */
    void fill(int rgb, Box box);

    void fill(int rgb, Curve curve);

    /** Draws a line with round ends and corners. */
    void stroke(int rgb, float width, Curve curve);
}
