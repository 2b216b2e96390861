package minesweeper.ui.board.canvas;

import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A number in seven-segment digits: three, or more when three are too few. */
final class Counter extends Canvas {
    private static final int LEAST_DIGITS = 3;

    private long value;

    Counter(Composite parent, Supplier<Look> looks, String name) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(e -> e.result = name + " " + value));
        addListener(SWT.Paint, event -> {
            Look look = looks.get();
            Point size = getSize();
            event.gc.setBackground(look.panel());
            event.gc.fillRectangle(0, 0, size.x, size.y);
            look.skin().drawCounter(event.gc, digits(value), size.x, size.y, look.dark());
        });
    }

    static String digits(long number) {
        String sign = number < 0 ? "-" : "";
        String plain = Long.toString(Math.abs(number));
        return sign + "0".repeat(Math.max(0, LEAST_DIGITS - sign.length() - plain.length())) + plain;
    }

    static int width(int digits, int height) {
        return Math.round(height * (0.5f * digits + 0.16f));
    }

    int widthAt(int height) {
        return width(digits(value).length(), height);
    }

    /** Shows a number, and returns whether the counter has to change its width. */
    boolean setValue(long newValue) {
        if (newValue == value) {
            return false;
        }
        boolean resized = digits(newValue).length() != digits(value).length();
        value = newValue;
        redraw();
        return resized;
    }
}
