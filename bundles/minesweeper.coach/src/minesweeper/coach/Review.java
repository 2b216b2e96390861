package minesweeper.coach;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.habits.HabitCost;
import minesweeper.coach.habits.Lapse;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.TimeMap;
import minesweeper.coach.time.TimeSplit;
import minesweeper.engine.play.Status;

/**
 * What the coach has to say about one game.
 *
 * @param findings in order of time
 * @param summary a few sentences on the game as a whole
 */
public record Review(ClickLog log, List<Lapse> lapses, List<Finding> findings, String summary, Luck luck) {
    public Status status() {
        return log.game().status();
    }

    public long timeMs() {
        return log.game().timeMs();
    }

    public TimeSplit split() {
        return TimeSplit.of(log);
    }

    /** Returns what each habit cost, the costliest first. */
    public List<HabitCost> habits() {
        return HabitCost.of(lapses);
    }

    /** Returns the few moments at which a habit cost most, the worst first. */
    public List<Finding> worstOf(Habit habit, int most) {
        return HabitFindings.worstFirst(lapses, habit)
                .limit(most)
                .map(lapse -> HabitFindings.of(lapse, log.game().size()))
                .toList();
    }

    /** Returns where the clicks came that habits held up, and what they cost there. */
    public TimeMap mapOf(Predicate<Habit> habits) {
        return TimeMap.of(
                log.game().size(),
                lapses.stream()
                        .filter(lapse -> habits.test(lapse.habit()))
                        .flatMap(lapse -> lapse.cells().stream()
                                .map(cell -> new TimeMap.Share(
                                        cell,
                                        (double) lapse.ms() / lapse.cells().size()))));
    }

    /** Returns what put the win at risk: first what lost the game, and then what gave up most of its chance. */
    public List<Finding> risks() {
        int lastInput = status() == Status.EXPLODED ? log.game().inputs().size() - 1 : -1;
        List<Finding> risks = findings.stream()
                .filter(finding -> finding.price().chance() > 0 || ended(finding, lastInput))
                .sorted(Comparator.comparingDouble(finding ->
                        ended(finding, lastInput) ? -1 : -finding.price().chance()))
                .toList();
        // The chord that a wrong flag made fatal is no mistake of its own.
        return risks.stream().anyMatch(finding -> finding.kind() == Finding.Kind.WRONG_FLAG)
                ? risks.stream()
                        .filter(finding -> finding.inputIndex() != lastInput)
                        .toList()
                : risks;
    }

    private boolean ended(Finding finding, int lastInput) {
        if (finding.kind() == Finding.Kind.OPENING) {
            return lastInput >= 0 && finding.cells().contains(log.game().pointerCell());
        }
        return finding.kind().isRisk() && finding.inputIndex() == lastInput;
    }
}
