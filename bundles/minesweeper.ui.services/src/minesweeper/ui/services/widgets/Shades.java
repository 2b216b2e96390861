package minesweeper.ui.services.widgets;

import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/** Colours that suit both a light and a dark window. */
public final class Shades {
    private Shades() {}

    public static boolean isDark(Control control) {
        return control.getShell().getBackground().getRGB().getHSB()[2] < 0.5;
    }

    /** Returns the colour for text that explains, or that does not apply now. */
    public static Color quiet(Control control) {
        return isDark(control) ? new Color(0xA9, 0xB3, 0xC4) : new Color(0x5B, 0x64, 0x72);
    }
}
