package minesweeper.scan.counter;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import minesweeper.scan.picture.Box;

/**
 * A number in seven-segment digits.
 *
 * @param clarity how clearly the least clear segment is on or off, from 0 to 1
 */
record Display(String text, double clarity) {
    private static final String CHARACTERS = "0123456789679- ";

    /** The segments of each character, clockwise from the top and then the middle. 6, 7 and 9 have two forms. */
    private static final List<Integer> SEGMENTS =
            List.of(0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F, 0x7C, 0x27, 0x67, 0x40, 0);

    /** Left, top, right and bottom in shares of a digit: of each segment, and then of the two holes. */
    private static final double[][] PROBES = {
        {0.35, 0.01, 0.65, 0.09},
        {0.86, 0.2, 0.98, 0.36},
        {0.86, 0.64, 0.98, 0.8},
        {0.35, 0.91, 0.65, 0.99},
        {0.02, 0.64, 0.14, 0.8},
        {0.02, 0.2, 0.14, 0.36},
        {0.38, 0.47, 0.62, 0.53},
        {0.42, 0.22, 0.58, 0.36},
        {0.42, 0.64, 0.58, 0.78}
    };

    private static final Pattern NUMBER = Pattern.compile("-? *[0-9]{1,4}");
    private static final int MOST_DIGITS = 4;

    /** Tries the usual widths and spacings of digits on a run of lit shapes. The clearer, the more a try's vote counts. */
    static Optional<Display> read(Lamps lamps, Box run) {
        List<Display> readings = new ArrayList<>();
        for (double width = 0.36 * run.height(); width <= 0.7 * run.height(); width += 0.02 * run.height()) {
            for (double step = 1.05 * width; step <= 1.65 * width; step += 0.04 * width) {
                readings.add(read(lamps, run, width, step));
            }
        }
        readings.removeIf(
                reading -> reading.clarity <= 0 || !NUMBER.matcher(reading.text).matches());
        Map<String, Double> votes = readings.stream()
                .collect(Collectors.groupingBy(
                        Display::text, Collectors.summingDouble(reading -> Math.pow(reading.clarity, 3))));
        return readings.stream()
                .max(Comparator.comparingDouble((Display reading) -> votes.getOrDefault(reading.text, 0.0))
                        .thenComparingDouble(Display::clarity));
    }

    /** Reads from the right, where every digit has a lit segment. */
    private static Display read(Lamps lamps, Box run, double width, double step) {
        StringBuilder text = new StringBuilder();
        double clarity = 1;
        for (double right = run.right();
                right - 0.2 * width > run.left() - 1 && text.length() <= MOST_DIGITS;
                right -= step) {
            int segments = 0;
            for (int index = 0; index < PROBES.length; index++) {
                double[] probe = PROBES[index];
                double share = lamps.share(
                        right - (1 - probe[0]) * width,
                        run.top() + probe[1] * run.height(),
                        right - (1 - probe[2]) * width,
                        run.top() + probe[3] * run.height());
                segments |= share > 0.4 ? 1 << index : 0;
                clarity = Math.min(clarity, Math.abs(share - 0.4) / 0.4);
            }
            // Too narrow a digit would take an 8 for a 3, and leave its left side in the gap.
            double gap = step - width;
            for (double top : new double[] {0.2, 0.64}) {
                double y = run.top() + top * run.height();
                double spilt = lamps.share(right - step + gap / 4, y, right - width - gap / 4, y + 0.16 * run.height());
                clarity = Math.min(clarity, 2 * (0.8 - spilt));
            }
            int character = SEGMENTS.indexOf(segments);
            text.insert(0, character < 0 ? '?' : CHARACTERS.charAt(character));
        }
        return new Display(text.toString(), clarity);
    }

    int value() {
        return Integer.parseInt(text.replace(" ", ""));
    }
}
