package minesweeper.app.look;

import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;

/** Colours each control by hand, for a system that cannot give the wanted appearance itself. */
final class Recolouring {
    private record Colours(Color window, Color field, Color text) {}

    private static final Colours LIGHT = new Colours(grey(0xf5), grey(0xff), grey(0x2e));
    private static final Colours DARK = new Colours(grey(0x35), grey(0x2d), grey(0xee));

    private final Display display;
    private boolean on;
    private Colours colours = LIGHT;

    Recolouring(Display display) {
        this.display = display;
        // SWT sends this for each new control, and for each one after reskin.
        display.addListener(SWT.Skin, event -> {
            if (event.widget instanceof Control control) {
                paint(control);
            }
        });
    }

    private static Color grey(int level) {
        return new Color(level, level, level);
    }

    void set(boolean wanted, boolean dark) {
        if (on || wanted) {
            on = wanted;
            colours = dark ? DARK : LIGHT;
            for (Shell shell : display.getShells()) {
                shell.reskin(SWT.ALL);
            }
        }
    }

    private void paint(Control control) {
        boolean ours = control.getData(Recolouring.class.getName()) != null;
        if (on && (ours || hasSystemColour(control))) {
            boolean field = control instanceof Table || control instanceof Tree || control instanceof Text;
            paint(control, field ? colours.field() : colours.window(), colours.text());
        } else if (ours) {
            paint(control, null, null);
        }
    }

    /** A control that chose its own colour, such as a notice, keeps it. */
    private static boolean hasSystemColour(Control control) {
        Color background = control.getBackground();
        return background.getAlpha() < 255 || background.getRGB().getHSB()[1] < 0.1;
    }

    private static void paint(Control control, @Nullable Color background, @Nullable Color text) {
        control.setData(Recolouring.class.getName(), background);
        control.setBackground(background);
        control.setForeground(text);
        if (control instanceof Table table) {
            table.setHeaderBackground(background);
            table.setHeaderForeground(text);
        }
    }
}
