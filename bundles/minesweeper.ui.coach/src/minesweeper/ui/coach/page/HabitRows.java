package minesweeper.ui.coach.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.habits.HabitCost;
import minesweeper.engine.BoardSize;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Words;
import minesweeper.ui.learning.trainer.Trainer;
import org.eclipse.ui.IWorkbenchPage;

/** The three habits that cost most, each with what to do about it, and the others on request. */
public final class HabitRows {
    private static final Texts TEXTS = Texts.of(HabitRows.class);
    private static final int LEADING = 3;

    private final Rows rows;
    private final IWorkbenchPage page;
    private final BoardSize size;
    private final double beatMs;
    private final Function<HabitCost, String> price;
    private final Function<Habit, List<Rows.Action>> examples;

    /** Takes the words for what a habit cost, and the links that show it. */
    public HabitRows(
            Rows rows,
            IWorkbenchPage page,
            BoardSize size,
            double beatMs,
            Function<HabitCost, String> price,
            Function<Habit, List<Rows.Action>> examples) {
        this.rows = rows;
        this.page = page;
        this.size = size;
        this.beatMs = beatMs;
        this.price = price;
        this.examples = examples;
    }

    public void add(List<HabitCost> habits) {
        habits.stream().limit(LEADING).forEach(this::add);
        if (habits.size() > LEADING) {
            rows.more(
                    TEXTS.get("moreHabits", habits.size() - LEADING),
                    () -> habits.stream().skip(LEADING).forEach(this::add));
        }
    }

    private void add(HabitCost cost) {
        rows.entry(cost.habit().label(), price.apply(cost));
        rows.label(Words.sentences(List.of(cost.text(beatMs), cost.habit().advice())));
        List<Rows.Action> links = new ArrayList<>(examples.apply(cost.habit()));
        // The trainer's boards are of squares.
        if (size.isSquare()) {
            links.add(practice(cost));
        }
        rows.links(links);
    }

    private Rows.Action practice(HabitCost cost) {
        return cost.pattern().map(pattern -> drill(page, pattern)).orElseGet(() -> switch (cost.habit()) {
            case STUCK_PAUSES, NEEDLESS_GUESSES, WRONG_FLAGS, FLAG_CHANGES ->
                new Rows.Action(TEXTS.get("practiseOwn"), () -> Trainer.openOwnPositions(page));
            default -> new Rows.Action(TEXTS.get("practiseClearing"), () -> Trainer.openClearing(page));
        });
    }

    public static Rows.Action drill(IWorkbenchPage page, Pattern pattern) {
        return new Rows.Action(TEXTS.get("practisePattern", pattern.label()), () -> Trainer.open(page, pattern));
    }
}
