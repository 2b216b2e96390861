package minesweeper.share.picture;

/** Measures and draws one line of text. A size is the height of the type in pixels. */
interface Typeface {
    boolean has(int character);

    float width(String text, float size);

    void draw(ImageSurface surface, String text, float size, int rgb, float left, float baseline);
}
