package minesweeper.e2e.driver;

import java.awt.Rectangle;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Reads a board in the Classic skin off the screen, by its colours, as a player does. */
record Sight(Screen screen, Grid grid) {
    private static final int RED_BIT = 16;
    private static final int GREEN_BIT = 8;
    private static final int RAISED = 0xC0C0C0;
    private static final int FLOOR = 0xC8C8C8;
    private static final int RED = 0xF00000;
    private static final int BLACK = 0x000000;
    private static final int SHINE = 0xFFFFFF;
    private static final List<Integer> NUMBERS =
            List.of(0x0000FF, 0x007000, 0xE00000, 0x000080, 0x800000, 0x007070, BLACK, 0x666666);

    private static final int LIT = 0xFF1A10;
    private static final int UNLIT = 0x2C0503;
    private static final int HEADER_REACH = 100;
    private static final int COUNTER_DIGITS = 3;
    /** How much of its place a digit fills. */
    private static final double DIGIT_SHARE = 0.86;
    /** The middles of a digit's segments in percent of its box: clockwise from the top, then the bar. */
    private static final int[][] SEGMENTS = {{50, 5}, {90, 27}, {90, 73}, {50, 95}, {10, 73}, {10, 27}, {50, 50}};

    private static final List<String> DIGITS =
            List.of("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg", "g");

    String cells() {
        var rows = new StringJoiner(" ");
        for (int y = 0; y < grid.height(); y++) {
            var row = new StringBuilder();
            for (int x = 0; x < grid.width(); x++) {
                row.append(cell(x, y));
            }
            rows.add(row);
        }
        return rows.toString();
    }

    char cell(int x, int y) {
        Map<Integer, Integer> colours = coloursInside(x, y);
        int ground = Collections.max(colours.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        if (ground == RAISED) {
            return colours.containsKey(RED) ? 'F' : colours.containsKey(BLACK) ? 'Q' : '?';
        }
        // A stray pixel of the floor's grey also lies at the edge of a mine's shine.
        if (colours.getOrDefault(FLOOR, 0) > grid.cell()) {
            return opened(colours);
        }
        if (colours.keySet().stream().anyMatch(rgb -> leans(rgb, RED_BIT, 150))) {
            return 'X';
        }
        return leans(ground, GREEN_BIT, 40) ? 'S' : '~';
    }

    /** Tells whether the channel at some bit exceeds both others by a lead. Advice tints the cells that it is about. */
    private static boolean leans(int rgb, int bit, int lead) {
        return IntStream.of(0, GREEN_BIT, RED_BIT)
                .allMatch(other -> other == bit || (rgb >> bit & 0xFF) - (rgb >> other & 0xFF) > lead);
    }

    private static char opened(Map<Integer, Integer> colours) {
        if (colours.containsKey(BLACK) && colours.containsKey(RED)) {
            return 'W';
        }
        if (colours.containsKey(BLACK) && colours.containsKey(SHINE)) {
            return '*';
        }
        int number = NUMBERS.stream()
                        .filter(colours::containsKey)
                        .findFirst()
                        .map(NUMBERS::indexOf)
                        .orElse(-1)
                + 1;
        return (char) ('0' + number);
    }

    /** Counts a cell's pixels by colour, without the bevel and the cursor at its edge. */
    private Map<Integer, Integer> coloursInside(int x, int y) {
        int side = grid.cell();
        int edge = side / 7;
        Map<Integer, Integer> colours = new HashMap<>();
        for (int down = edge; down < side - edge; down++) {
            for (int across = edge; across < side - edge; across++) {
                colours.merge(
                        screen.rgb(grid.left() + x * side + across, grid.top() + y * side + down), 1, Integer::sum);
            }
        }
        return colours;
    }

    /** Reads the counter to the left of the face for a negative direction, or else the one to its right. */
    String counter(int direction) {
        Rectangle box = counterBox(direction);
        double pitch = box.width / (COUNTER_DIGITS - 1 + DIGIT_SHARE);
        var text = new StringBuilder();
        for (int place = 0; place < COUNTER_DIGITS; place++) {
            var lit = new StringBuilder();
            for (int segment = 0; segment < SEGMENTS.length; segment++) {
                int x = box.x + (int) (pitch * (place + DIGIT_SHARE * SEGMENTS[segment][0] / 100));
                if (screen.rgb(x, box.y + box.height * SEGMENTS[segment][1] / 100) == LIT) {
                    lit.append((char) ('a' + segment));
                }
            }
            text.append("~0123456789-".charAt(1 + DIGITS.indexOf(lit.toString())));
        }
        return text.toString();
    }

    private Rectangle counterBox(int direction) {
        int middle = grid.left() + grid.width() * grid.cell() / 2;
        int reach = Math.max(HEADER_REACH, grid.width() * grid.cell() / 2);
        var box = new Rectangle(-1, -1);
        for (int y = grid.top() - HEADER_REACH; y < grid.top(); y++) {
            for (int distance = 0; distance < reach; distance++) {
                int x = middle + Integer.signum(direction) * distance;
                if (screen.rgb(x, y) == LIT || screen.rgb(x, y) == UNLIT) {
                    box.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return box;
    }
}
