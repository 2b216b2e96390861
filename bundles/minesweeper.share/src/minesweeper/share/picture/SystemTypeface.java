package minesweeper.share.picture;

import java.awt.AWTError;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.util.Optional;

/** The system's sans serif, with whatever fonts it takes other scripts from. */
record SystemTypeface(Font font) implements Typeface {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    /** Returns nothing where Java finds no font, or lacks a library that draws one. */
    static Optional<Typeface> find(boolean bold) {
        try {
            Typeface face = new SystemTypeface(new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1));
            return face.has('A') && face.width("A", 12) > 0 ? Optional.of(face) : Optional.empty();
        } catch (RuntimeException | LinkageError | InternalError | AWTError noFonts) {
            return Optional.empty();
        }
    }

    @Override
    public boolean has(int character) {
        return font.canDisplay(character);
    }

    @Override
    public float width(String text, float size) {
        return (float) font.deriveFont(size).getStringBounds(text, SMOOTH).getWidth();
    }

    @Override
    public void draw(ImageSurface surface, String text, float size, int rgb, float left, float baseline) {
        Graphics2D graphics = surface.graphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setFont(font.deriveFont(size));
        graphics.setColor(new Color(rgb));
        graphics.drawString(text, left, baseline);
    }
}
