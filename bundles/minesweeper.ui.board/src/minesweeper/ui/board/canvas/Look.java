package minesweeper.ui.board.canvas;

import minesweeper.art.skins.Artwork;
import minesweeper.engine.Shape;
import minesweeper.ui.board.Skin;
import minesweeper.ui.board.draw.Pens;
import minesweeper.ui.board.extensions.Skins;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.graphics.Color;

/** A skin in light or dark, and the colours of what surrounds the board. */
public record Look(Skin skin, boolean dark) {
    /** Returns the look that the preferences ask for. */
    public static Look preferred(Settings settings) {
        return new Look(Skins.get(settings.store().getString(Settings.SKIN)), settings.isDark());
    }

    /** Returns the look in which a shape is drawn, which has a skin of ours if this one does not know the shape. */
    public Look on(Shape shape) {
        return new Look(Skins.orOurs(skin, shape), dark);
    }

    /** Returns the art in which a game is shared. */
    public Artwork artwork() {
        return Skins.artworkOf(skin, dark);
    }

    public Color panel() {
        return new Color(skin.panelColor(dark));
    }

    public Color backdrop() {
        return Pens.color(dark ? 0x1E222A : 0xF6F7F9);
    }

    public Color text() {
        return Pens.color(dark ? 0xE8ECF3 : 0x1F2937);
    }

    public Color quietText() {
        return Pens.color(dark ? 0xA9B3C4 : 0x4B5563);
    }

    /** Returns the ground of every other row of a table. */
    public Color stripe() {
        return Pens.color(dark ? 0x292F3A : 0xE9ECF1);
    }

    public Color banner() {
        return Pens.color(dark ? 0x243450 : 0xE1ECFF);
    }

    public Color button(boolean pointedAt) {
        return Pens.color(dark ? (pointedAt ? 0x465063 : 0x353D4C) : (pointedAt ? 0xCBD2DD : 0xDFE4EB));
    }

    /** Returns the ground of the button that is the likeliest choice. Its words are white. */
    public static Color leading(boolean pointedAt) {
        return Pens.color(pointedAt ? 0x1550B8 : 0x1F66E0);
    }

    public Color accent() {
        return Pens.color(0x2F7BFF);
    }
}
