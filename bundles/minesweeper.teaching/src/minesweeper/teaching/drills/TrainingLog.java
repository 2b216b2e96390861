package minesweeper.teaching.drills;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import minesweeper.solver.hints.Pattern;

/**
 * All that the trainer remembers of a player. Immutable.
 *
 * @param troubles for each pattern tried, a running mean from 0 for seen at once to 1 for missed
 */
public record TrainingLog(Rating rating, int bestSprint, Map<Pattern, Double> troubles, List<Week> weeks) {
    public static final TrainingLog EMPTY = new TrainingLog(Rating.NEW, 0, Map.of(), List.of());

    /** Two years of every pattern, since the whole log is written after each answer. */
    private static final int MOST_WEEKS = 104 * Drills.PATTERNS.size();

    private static final double UNTRIED_TROUBLE = 0.4;
    private static final double SLOWEST_TROUBLE = 0.8;
    private static final double WEIGHT_OF_LATEST = 0.3;

    /** The time that is neither quick nor slow for one number, and the points of difficulty that double it. */
    private static final double USUAL_MS = 3000;

    private static final double POINTS_TO_DOUBLE = 500;

    public TrainingLog {
        troubles = Map.copyOf(troubles);
        weeks = weeks.stream()
                .sorted(Comparator.comparing(Week::monday).thenComparing(Week::pattern))
                .skip(Math.max(0, weeks.size() - MOST_WEEKS))
                .toList();
    }

    public double trouble(Pattern pattern) {
        return troubles.containsKey(pattern) ? troubles.get(pattern) : UNTRIED_TROUBLE;
    }

    /** Returns the weeks in which a pattern had a right answer, oldest first. */
    public List<Week> timedWeeks(Pattern pattern) {
        return weeks.stream()
                .filter(week -> week.pattern() == pattern && week.right() > 0)
                .toList();
    }

    public TrainingLog after(Result result, LocalDate today) {
        Pattern pattern = result.pattern();
        Map<Pattern, Double> newTroubles = new HashMap<>(troubles);
        newTroubles.put(pattern, trouble(pattern) + WEIGHT_OF_LATEST * (troubleOf(result) - trouble(pattern)));
        LocalDate monday = today.with(DayOfWeek.MONDAY);
        Week current = weeks.stream()
                .filter(week -> week.pattern() == pattern && week.monday().equals(monday))
                .findFirst()
                .orElse(new Week(pattern, monday, 0, 0, 0));
        List<Week> newWeeks = new ArrayList<>(weeks);
        newWeeks.remove(current);
        newWeeks.add(current.after(result));
        return new TrainingLog(rating.after(result), bestSprint, newTroubles, newWeeks);
    }

    public TrainingLog after(Sprint sprint) {
        return new TrainingLog(rating, Math.max(bestSprint, sprint.score()), troubles, weeks);
    }

    private static double troubleOf(Result result) {
        double doublings = (result.difficulty() - Difficulty.of(Pattern.ONE_NUMBER)) / POINTS_TO_DOUBLE;
        double usualMs = USUAL_MS * Math.pow(2, doublings);
        return result.right() ? SLOWEST_TROUBLE * result.timeMs() / (result.timeMs() + usualMs) : 1;
    }
}
