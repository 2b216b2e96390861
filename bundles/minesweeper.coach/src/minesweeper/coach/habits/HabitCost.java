package minesweeper.coach.habits;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Words;

/**
 * What a habit costs in a game, or in the mean of several.
 *
 * @param count its clicks, flags or waits. For a habit that loses games, the share of the games that it ended
 * @param pattern the reasoning that took most of its time
 */
public record HabitCost(Habit habit, double ms, double count, Optional<Pattern> pattern) {
    public static final Comparator<HabitCost> COSTLIEST_FIRST =
            Comparator.comparingDouble(HabitCost::ms).reversed().thenComparing(HabitCost::habit);

    private static final Texts TEXTS = Texts.of(HabitCost.class);

    /** Anything less would read as 0.0 s. */
    private static final long LEAST_MS = 50;

    /** Sums one game's lapses, the costliest habit first. */
    public static List<HabitCost> of(List<Lapse> lapses) {
        return sum(
                lapses.stream().map(lapse -> new HabitCost(lapse.habit(), lapse.ms(), lapse.count(), lapse.pattern())),
                1);
    }

    /** Returns what each habit costs a game, the costliest first. */
    public static List<HabitCost> sum(Stream<HabitCost> costs, int games) {
        return costs.collect(Collectors.groupingBy(HabitCost::habit)).values().stream()
                .map(same -> new HabitCost(
                        same.get(0).habit,
                        same.stream().mapToDouble(HabitCost::ms).sum() / games,
                        same.stream().mapToDouble(HabitCost::count).sum() / games,
                        costliestPattern(same)))
                .filter(cost -> cost.ms >= LEAST_MS)
                .sorted(COSTLIEST_FIRST)
                .toList();
    }

    private static Optional<Pattern> costliestPattern(List<HabitCost> costs) {
        Map<Pattern, Double> sums = new EnumMap<>(Pattern.class);
        costs.forEach(cost -> cost.pattern.ifPresent(pattern -> sums.merge(pattern, cost.ms, Double::sum)));
        return sums.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    public HabitCost times(double factor) {
        return new HabitCost(habit, ms * factor, count * factor, pattern);
    }

    /** Says what happened in a game with this beat. */
    public String text(double beatMs) {
        return TEXTS.get(
                "habit." + habit.id() + ".text",
                habit.losesGames() ? Words.percent(count) : Math.max(1, Math.round(count)),
                Math.round(beatMs),
                HandWork.QUICK_BEAT_MS);
    }
}
