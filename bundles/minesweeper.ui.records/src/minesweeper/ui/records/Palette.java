package minesweeper.ui.records;

import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/** The colours of what these views draw themselves, chosen to suit the background that they are drawn on. */
public record Palette(Color background, Color text) {
    private static final Color BLUE = new Color(0x3B, 0x82, 0xF6);
    private static final Color AMBER = new Color(0xF0, 0xA8, 0x1C);

    /** Returns a control's colours as they are now, since the window can turn light or dark at any time. */
    public static Palette of(Control control) {
        return new Palette(control.getBackground(), control.getForeground());
    }

    public Color accent() {
        return BLUE;
    }

    public Color gold() {
        return AMBER;
    }

    /** Returns the colour of lesser text. */
    public Color muted() {
        return tint(text, 0.62);
    }

    /** Returns the colour of grid lines. */
    public Color faint() {
        return tint(text, 0.1);
    }

    /** Returns the background with a share of another colour mixed in. */
    public Color tint(Color color, double share) {
        return new Color(
                mix(background.getRed(), color.getRed(), share),
                mix(background.getGreen(), color.getGreen(), share),
                mix(background.getBlue(), color.getBlue(), share));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
