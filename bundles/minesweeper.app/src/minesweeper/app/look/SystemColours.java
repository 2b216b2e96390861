package minesweeper.app.look;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** The system's colours before a change of theme. A control that was given one of them keeps it until told. */
final class SystemColours {
    private final Display display;
    private final Map<RGB, Integer> backgrounds;
    private final Map<RGB, Integer> foregrounds;

    SystemColours(Display display) {
        this.display = display;
        backgrounds = byValue(SWT.COLOR_LIST_BACKGROUND, SWT.COLOR_WIDGET_BACKGROUND);
        foregrounds = byValue(SWT.COLOR_LIST_FOREGROUND, SWT.COLOR_WIDGET_FOREGROUND);
    }

    private Map<RGB, Integer> byValue(int... ids) {
        Map<RGB, Integer> colours = new HashMap<>();
        for (int id : ids) {
            colours.put(display.getSystemColor(id).getRGB(), id);
        }
        return colours;
    }

    /** Gives each control that still has one of the old colours its successor. */
    void replaceIn(Control[] controls) {
        for (Control control : controls) {
            replace(control.getBackground(), backgrounds, control::setBackground);
            replace(control.getForeground(), foregrounds, control::setForeground);
            control.redraw();
            if (control instanceof Composite composite) {
                replaceIn(composite.getChildren());
            }
        }
    }

    private void replace(Color colour, Map<RGB, Integer> old, Consumer<Color> setter) {
        if (old.containsKey(colour.getRGB())) {
            Color successor = display.getSystemColor(old.get(colour.getRGB()));
            if (!successor.equals(colour)) {
                setter.accept(successor);
            }
        }
    }
}
