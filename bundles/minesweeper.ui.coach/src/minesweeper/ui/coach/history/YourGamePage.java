package minesweeper.ui.coach.history;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.history.Form;
import minesweeper.coach.history.Gap;
import minesweeper.coach.history.LevelGames;
import minesweeper.coach.history.YourGame;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Level;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.Filter;
import minesweeper.ui.coach.charts.MonthsChart;
import minesweeper.ui.coach.charts.PartBars;
import minesweeper.ui.coach.charts.Seconds;
import minesweeper.ui.coach.page.HabitRows;
import minesweeper.ui.coach.page.LazyPage;
import minesweeper.ui.coach.page.LevelChooser;
import minesweeper.ui.coach.page.Rows;
import minesweeper.ui.coach.page.SplitRows;
import minesweeper.ui.records.names.NamesBanner;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** The player's usual game on a level: its parts, the habits that cost most, and how it has changed over the months. */
public final class YourGamePage extends LazyPage {
    private static final Texts TEXTS = Texts.of(YourGamePage.class);

    private record Found(List<Level> levels, Optional<Level> level, Optional<YourGame> game) {}

    private final NamesBanner question;
    private final LevelChooser level;
    private final ObjLongConsumer<Habit> showWorst;

    /** The action shows a habit in the stored game with an id. */
    public YourGamePage(Composite parent, IWorkbenchPage page, ObjLongConsumer<Habit> showWorst) {
        super(parent, page, 1);
        this.showWorst = showWorst;
        question = new NamesBanner(this, page.getWorkbenchWindow());
        rows.moveBelow(null);
        level = new LevelChooser(choices, page, this::refresh);
    }

    @Override
    protected void refresh() {
        long start = System.nanoTime();
        question.refresh();
        Function<List<Level>, Optional<Level>> wish = level.wish();
        work.run(
                TEXTS.get("lookingAtGames"),
                (store, progress) -> {
                    List<Level> levels = LevelGames.levels(store, Filter.ALL.own());
                    Optional<Level> chosen = wish.apply(levels);
                    return new Found(
                            levels,
                            chosen,
                            chosen.isEmpty()
                                    ? Optional.empty()
                                    : YourGame.of(
                                            new LevelGames(store, chosen.get()), ZoneId.systemDefault(), progress));
                },
                found -> {
                    level.show(found.levels, found.level);
                    found.game.ifPresentOrElse(
                            game -> fill(game, found.level.orElseThrow().size()),
                            () -> rows.label(TEXTS.get("yourGameEmpty")));
                    UiThread.later(
                            this,
                            () -> Trace.line("your game "
                                    + found.game
                                            .map(game -> game.form().games())
                                            .orElse(0) + " micros=" + (System.nanoTime() - start) / 1000));
                });
    }

    private void fill(YourGame game, BoardSize size) {
        Form form = game.form();
        String name =
                TEXTS.get(game.withLosses() ? "latestGames" : "latestWins", form.games(), Math.round(form.bbbv()));
        SplitRows.one(rows, new PartBars.Bar(name, form.split()));
        if (game.withLosses()) {
            rows.label(TEXTS.get("lossesGoOn"));
        }
        if (!game.habits().isEmpty()) {
            rows.heading(TEXTS.get("costsMost"));
            new HabitRows(
                            rows,
                            page,
                            size,
                            form.split().beatMs(),
                            cost -> TEXTS.get("aGame", Seconds.of(cost.ms())),
                            habit -> List.of(new Rows.Action(
                                    TEXTS.get("worstMoment"),
                                    () -> showWorst.accept(
                                            habit, game.worstGames().get(habit)))))
                    .add(game.habits());
        }
        rows.heading(TEXTS.get("months"));
        game.change().ifPresentOrElse(change -> addMonths(game, change), () -> rows.label(TEXTS.get("monthsTooFew")));
    }

    private void addMonths(YourGame game, Gap change) {
        List<YourGame.Month> months = game.months();
        new MonthsChart(rows.body(), months);
        SplitRows.table(
                rows,
                List.of(change.a().split(), change.b().split()),
                List.of(MonthsChart.nameOf(months.get(months.size() - 1)), MonthsChart.nameOf(months.get(0)), "±"));
        rows.label(TEXTS.get("monthsBoard", Math.round(game.form().bbbv())));
    }
}
