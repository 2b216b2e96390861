package minesweeper.e2e.driver;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the active board is on the screen, in pixels, and how many cells it has. */
public record Grid(int left, int top, int cell, int width, int height) {
    private static final Pattern TRACE = Pattern.compile("x=(\\S+) y=(\\S+) cell=(\\S+) width=(\\S+) height=(\\S+)");

    public static Grid parse(String trace) {
        Matcher fields = TRACE.matcher(trace);
        if (!fields.matches()) {
            throw new IllegalArgumentException("Not the trace of a board: " + trace);
        }
        return new Grid(number(fields, 1), number(fields, 2), number(fields, 3), number(fields, 4), number(fields, 5));
    }

    /** Returns the xdotool command that points at the middle of a cell, which may lie off the board. */
    public String aim(int x, int y) {
        return "mousemove " + (left + x * cell + cell / 2) + " " + (top + y * cell + cell / 2);
    }

    private static int number(Matcher fields, int group) {
        return Integer.parseInt(fields.group(group));
    }
}
