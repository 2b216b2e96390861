package minesweeper.teaching.drills;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import minesweeper.solver.hints.Pattern;

/** A {@link TrainingLog} as it is stored: entries of a few words each, with semicolons between them. */
public final class LogText {
    private static final double LARGEST = 1e9;
    private static final double LARGEST_RATING = 10_000;

    private final Map<Pattern, Double> troubles = new HashMap<>();
    private final List<Week> weeks = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();
    private Rating rating = Rating.NEW;
    private int bestSprint;

    /** Reads every entry that it can, so that damage to one loses no other. */
    public LogText(String text) {
        for (String entry : text.split(";")) {
            try {
                read(entry.strip().split(" "));
            } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException damaged) {
                unread.add(entry);
            }
        }
    }

    public TrainingLog log() {
        return new TrainingLog(rating, bestSprint, troubles, weeks);
    }

    /** Returns the entries that made no sense. */
    public List<String> unread() {
        return List.copyOf(unread);
    }

    /** Returns the text of another log. What could not be read stays in it, as a later version may have written it. */
    public String with(TrainingLog log) {
        StringJoiner text = new StringJoiner(";");
        text.add("rating " + rounded(log.rating().points()) + " " + log.rating().answers());
        text.add("sprint " + log.bestSprint());
        new TreeMap<>(log.troubles())
                .forEach((pattern, trouble) -> text.add("trouble " + pattern.id() + " " + rounded(trouble)));
        for (Week week : log.weeks()) {
            text.add("week " + week.pattern().id() + " " + week.monday() + " " + week.right() + " " + week.missed()
                    + " " + rounded(week.typicalMs()));
        }
        unread.forEach(text::add);
        return text.toString();
    }

    private void read(String[] words) {
        switch (words[0]) {
            case "" -> {}
            case "rating" -> rating = new Rating(number(words[1], LARGEST_RATING), count(words[2]));
            case "sprint" -> bestSprint = count(words[1]);
            case "trouble" -> troubles.put(pattern(words[1]), number(words[2], 1));
            case "week" ->
                weeks.add(new Week(
                        pattern(words[1]),
                        LocalDate.parse(words[2]),
                        count(words[3]),
                        count(words[4]),
                        number(words[5], LARGEST)));
            default -> throw new IllegalArgumentException(words[0]);
        }
    }

    private static Pattern pattern(String id) {
        return Drills.named(id).orElseThrow(() -> new IllegalArgumentException(id));
    }

    private static int count(String word) {
        return (int) number(word, LARGEST);
    }

    private static double number(String word, double most) {
        double value = Double.parseDouble(word);
        if (Double.isNaN(value) || value < 0 || value > most) {
            throw new IllegalArgumentException(word);
        }
        return value;
    }

    private static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
