package minesweeper.ui.services.widgets;

import org.eclipse.swt.graphics.GC;

/** Cuts a line of text to a width. */
public final class Shortening {
    private Shortening() {}

    /** Returns the text if it fits in the GC's font, or else its start and an ellipsis. */
    public static String to(int width, String text, GC gc) {
        if (text.isEmpty() || gc.stringExtent(text).x <= width) {
            return text;
        }
        // No character is narrower than a couple of pixels, which bounds the search in a very long text.
        int[] characters = text.codePoints().limit(Math.max(0, width / 2)).toArray();
        int count = characters.length;
        while (count > 0 && gc.stringExtent(new String(characters, 0, count) + "…").x > width) {
            count--;
        }
        return new String(characters, 0, count) + "…";
    }
}
