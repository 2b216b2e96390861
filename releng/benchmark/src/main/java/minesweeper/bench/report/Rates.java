package minesweeper.bench.report;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The times and rates of one commit, read from its tables. Of several for one measure it keeps the best. */
public final class Rates {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| (.+?) \\| ([\\d,.]+)( ms| ns|/s) \\|");

    private final Map<String, Figure> best = new LinkedHashMap<>();

    public void read(String table) {
        for (Matcher row = ROW.matcher(table); row.find(); ) {
            Figure figure = new Figure(Double.parseDouble(row.group(2).replace(",", "")), row.group(3));
            best.merge(row.group(1), figure, (before, now) -> speedOf(now, before) > 1 ? now : before);
        }
    }

    /** Tells whether every measure that both have is at least some times as fast here. */
    public boolean keepUpWith(Rates earlier, double least) {
        return best.keySet().stream()
                .filter(earlier.best::containsKey)
                .allMatch(measure -> speedOf(best.get(measure), earlier.best.get(measure)) >= least);
    }

    /** Adds a row for every measure that both have. */
    public void compare(Rates earlier, String name, Goal goal, Table table) {
        best.forEach((measure, ours) -> {
            Figure theirs = earlier.best.get(measure);
            if (theirs != null) {
                table.addRatio(measure, ours, name + ": " + theirs, speedOf(ours, theirs), goal);
            }
        });
    }

    private static double speedOf(Figure one, Figure other) {
        return one.unit().equals("/s") ? one.value() / other.value() : other.value() / one.value();
    }
}
