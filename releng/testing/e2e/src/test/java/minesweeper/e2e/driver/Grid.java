package minesweeper.e2e.driver;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where the active board is on the screen, in pixels, and how many cells it has.
 *
 * @param across the way from one column to the next
 * @param middles x and y of the middles of the first two cells in each of the first two rows, from the board's corner
 */
public record Grid(
        int left, int top, int cell, int width, int height, String shape, int across, int down, List<Integer> middles) {
    private static final Pattern TRACE = Pattern.compile("x=(\\S+) y=(\\S+) cell=(\\S+) width=(\\S+) height=(\\S+)"
            + "(?: shape=(\\S+) across=(\\S+) down=(\\S+) middles=(\\S+))?");

    public static Grid parse(String trace) {
        Matcher fields = TRACE.matcher(trace);
        if (!fields.matches()) {
            throw new IllegalArgumentException("Not the trace of a board: " + trace);
        }
        boolean square = fields.group(6) == null;
        int cell = number(fields, 3);
        int near = cell / 2;
        int far = cell + near;
        return new Grid(
                number(fields, 1),
                number(fields, 2),
                cell,
                number(fields, 4),
                number(fields, 5),
                square ? "square" : fields.group(6),
                square ? cell : number(fields, 7),
                square ? cell : number(fields, 8),
                square
                        ? List.of(near, near, far, near, near, far, far, far)
                        : Stream.of(fields.group(9).split(","))
                                .map(Integer::valueOf)
                                .toList());
    }

    /** Returns the xdotool command that points at the middle of a cell, which may lie off the board or in its ring. */
    public String aim(int x, int y) {
        int like = 2 * (x & 1) + 4 * (y & 1);
        return "mousemove " + (left + (x & ~1) * across + middles.get(like)) + " "
                + (top + (y & ~1) * down + middles.get(like + 1));
    }

    private static int number(Matcher fields, int group) {
        return Integer.parseInt(fields.group(group));
    }
}
