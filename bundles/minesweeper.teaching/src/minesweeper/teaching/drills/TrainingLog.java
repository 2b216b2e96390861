package minesweeper.teaching.drills;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import minesweeper.solver.hints.Pattern;

/**
 * What a player's answers and sprints add up to. Immutable.
 *
 * @param troubles for each pattern tried, a running mean from 0 for seen at once to 1 for missed
 */
public record TrainingLog(Rating rating, int bestSprint, Map<Pattern, Double> troubles, List<Week> weeks) {
    public static final TrainingLog EMPTY = new TrainingLog(Rating.NEW, 0, Map.of(), List.of());

    private static final double UNTRIED_TROUBLE = 0.4;
    private static final double SLOWEST_TROUBLE = 0.8;
    private static final double WEIGHT_OF_LATEST = 0.3;

    /** The time that is neither quick nor slow for one number, and the points of difficulty that double it. */
    private static final double USUAL_MS = 3000;

    private static final double POINTS_TO_DOUBLE = 500;

    private record WeekKey(Pattern pattern, LocalDate monday) {}

    public TrainingLog {
        troubles = Map.copyOf(troubles);
        weeks = weeks.stream()
                .sorted(Comparator.comparing(Week::monday).thenComparing(Week::pattern))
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

    /** Applies answers in the order given. */
    public TrainingLog after(Collection<DatedResult> answers) {
        Rating newRating = rating;
        Map<Pattern, Double> newTroubles = new HashMap<>(troubles);
        Map<WeekKey, Week> newWeeks = new HashMap<>();
        weeks.forEach(week -> newWeeks.put(new WeekKey(week.pattern(), week.monday()), week));
        for (DatedResult answer : answers) {
            Result result = answer.result();
            newRating = newRating.after(result);
            double trouble = newTroubles.getOrDefault(result.pattern(), UNTRIED_TROUBLE);
            newTroubles.put(result.pattern(), trouble + WEIGHT_OF_LATEST * (troubleOf(result) - trouble));
            WeekKey key = new WeekKey(result.pattern(), answer.day().with(DayOfWeek.MONDAY));
            newWeeks.put(
                    key,
                    newWeeks.getOrDefault(key, new Week(key.pattern, key.monday, 0, 0, 0))
                            .after(result));
        }
        return new TrainingLog(newRating, bestSprint, newTroubles, List.copyOf(newWeeks.values()));
    }

    public TrainingLog withSprint(int score) {
        return new TrainingLog(rating, Math.max(bestSprint, score), troubles, weeks);
    }

    private static double troubleOf(Result result) {
        double doublings = (result.difficulty() - Difficulty.of(Pattern.ONE_NUMBER)) / POINTS_TO_DOUBLE;
        double usualMs = USUAL_MS * Math.pow(2, doublings);
        return result.right() ? SLOWEST_TROUBLE * result.timeMs() / (result.timeMs() + usualMs) : 1;
    }
}
