package minesweeper.ui.coach.history;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import minesweeper.coach.Ending;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.history.LevelGames;
import minesweeper.coach.history.Sitting;
import minesweeper.coach.history.Sitting.Reach;
import minesweeper.engine.play.Level;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Filter;
import minesweeper.ui.coach.charts.Seconds;
import minesweeper.ui.coach.page.FigureTable;
import minesweeper.ui.coach.page.LazyPage;
import minesweeper.ui.coach.page.LevelChooser;
import minesweeper.ui.services.jobs.Trace;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** Today's games on a level, beside the 30 days before. */
public final class SittingPage extends LazyPage {
    private static final Texts TEXTS = Texts.of(SittingPage.class);
    private static final String NONE = "–";

    /** @param sittings today's and the earlier days', or none if no game was ever played */
    private record Found(List<Level> levels, Optional<Level> level, List<Sitting> sittings) {}

    private final LevelChooser level;

    public SittingPage(Composite parent, IWorkbenchPage page) {
        super(parent, page, 1);
        level = new LevelChooser(choices, page, this::refresh);
    }

    /** Reads the games again when it is next seen, since it may be another day. */
    public void reopen() {
        outdate();
    }

    @Override
    protected void refresh() {
        Function<List<Level>, Optional<Level>> wish = level.wish();
        work.run(TEXTS.get("lookingAtGames"), (store, progress) -> read(store, wish, progress), found -> {
            level.show(found.levels, found.level);
            if (found.sittings.isEmpty()) {
                rows.label(TEXTS.get("sittingEmpty"));
            } else {
                fill(found.sittings);
            }
        });
    }

    private static Found read(GameStore store, Function<List<Level>, Optional<Level>> wish, TaskProgress progress)
            throws StoreException {
        List<Level> levels = LevelGames.levels(store, Filter.ALL.own());
        Optional<Level> chosen = wish.apply(levels);
        if (chosen.isEmpty()) {
            return new Found(levels, chosen, List.of());
        }
        LevelGames games = new LevelGames(store, chosen.get());
        LocalDate day = LocalDate.now();
        ZoneId zone = ZoneId.systemDefault();
        return new Found(
                levels,
                chosen,
                List.of(Sitting.on(games, day, zone, progress), Sitting.before(games, day, zone, progress)));
    }

    private void fill(List<Sitting> both) {
        rows.title(TEXTS.get("sittingTitle", both.get(0).games(), both.get(0).count(Reach.WON)));
        FigureTable reach = table("howFar");
        reach.add(TEXTS.get("gamesStarted"), "", each(both, sitting -> String.valueOf(sitting.games())));
        reach.add(TEXTS.get("givenUp"), "", each(both, sitting -> share(sitting.givenUp(), sitting.games())));
        for (Reach far : Reach.values()) {
            reach.add(far.label(), "", each(both, sitting -> share(sitting.count(far), sitting.games())));
        }
        FigureTable endings = table("whatEnded");
        for (Ending ending : Ending.CAUSES) {
            endings.add(
                    ending.label(),
                    ending.habit().map(Habit::advice).orElse(""),
                    each(both, sitting -> share(sitting.count(ending), sitting.losses())));
        }
        FigureTable pace = table("pace");
        pace.add(
                TEXTS.get("bestWin"),
                "",
                each(
                        both,
                        sitting ->
                                time(sitting.bestMs().stream().asDoubleStream().findFirst())));
        pace.add(TEXTS.get("meanWin"), "", each(both, sitting -> time(sitting.winMs())));
        pace.add(
                TEXTS.get("deepLosses"),
                TEXTS.get("deepLossesMeaning"),
                each(both, sitting -> time(sitting.deepLossMs())));
        Trace.line("sitting " + both.get(0).inBrief());
    }

    private FigureTable table(String heading) {
        rows.heading(TEXTS.get(heading));
        return new FigureTable(rows.body(), List.of(TEXTS.get("today"), TEXTS.get("thirtyDays")));
    }

    private static List<String> each(List<Sitting> both, Function<Sitting, String> figure) {
        return both.stream().map(figure).toList();
    }

    private static String share(int count, int all) {
        return count == 0 ? NONE : TEXTS.get("countAndShare", count, Words.percent((double) count / all));
    }

    private static String time(OptionalDouble ms) {
        return ms.isPresent() ? Seconds.of(ms.getAsDouble()) : NONE;
    }
}
