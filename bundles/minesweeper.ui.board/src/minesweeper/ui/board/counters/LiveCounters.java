package minesweeper.ui.board.counters;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.text.Texts;
import minesweeper.preferences.FormulaList;
import minesweeper.session.Counters;
import minesweeper.session.GameSession;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiTimer;
import minesweeper.ui.services.settings.Figures;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.FigureChooser;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** Keeps the counters beside a board in step with its game, a moment behind, so that they never hold up a click. */
public final class LiveCounters implements BoardTab.Listener {
    private static final Texts TEXTS = Texts.of(LiveCounters.class);

    /** The preference that lists the rows. */
    private static final String ROWS = "counterRows";

    private static final int AFTER_CHANGE_MS = 30;
    private static final int WHILE_TICKING_MS = 100;

    private final BoardTab tab;
    private final UiTimer timer;
    private final LiveMeter meter;
    private Optional<CountersPanel> panel = Optional.empty();
    private Optional<FewestRows> fewest = Optional.empty();

    private LiveCounters(BoardTab tab) {
        this.tab = tab;
        timer = new UiTimer(tab.display(), this::refresh);
        meter = new LiveMeter(tab.services().jobs().latest(tab.panel()), this::refresh);

        tab.services().settings().listen(tab.panel(), event -> {
            if (Set.of(Settings.COUNTERS, ROWS, FormulaList.KEY).contains(event.getProperty())) {
                followPreferences();
            }
        });
        followPreferences();
    }

    public static void attach(BoardTab tab) {
        tab.addListener(new LiveCounters(tab));
    }

    /** Lets the player choose the rows, and then shows the counters. */
    public static void choose(BoardTab tab) {
        List<FigureChooser.Item> others = tab.feature(ClickSearch.class).isEmpty()
                ? List.of()
                : List.of(
                        new FigureChooser.Item(
                                FewestRows.FEWEST, TEXTS.get("fewestClicks"), TEXTS.get("fewestClicksMeaning")),
                        new FigureChooser.Item(
                                FewestRows.SHARE, TEXTS.get("fewestShare"), TEXTS.get("fewestShareMeaning")));
        var subject = new FigureChooser.Subject(TEXTS.get("counters"), ROWS, Counters.USUAL, others);
        if (new FigureChooser(tab.panel().getShell(), tab.services().figures(), subject).open() == Window.OK) {
            tab.services().settings().store().setValue(Settings.COUNTERS, true);
        }
    }

    @Override
    public void changed() {
        if (panel.isPresent()) {
            timer.start(AFTER_CHANGE_MS);
        }
    }

    private void followPreferences() {
        fewest.ifPresent(rows -> rows.follow(null));
        fewest = Optional.empty();
        if (!tab.services().settings().isOn(Settings.COUNTERS)) {
            panel.ifPresent(shown -> {
                tab.panel().setSide(Optional.empty());
                shown.dispose();
            });
            panel = Optional.empty();
            return;
        }
        CountersPanel shown = panel.orElseGet(this::createPanel);
        panel = Optional.of(shown);
        Figures figures = tab.services().figures();
        Map<String, Figure> all = figures.all();
        List<String> wanted = figures.chosen(ROWS, Counters.USUAL);
        if (wanted.contains(FewestRows.FEWEST)
                || wanted.contains(FewestRows.SHARE)
                || wanted.stream().filter(all::containsKey).map(all::get).anyMatch(Figure::needsFewest)) {
            fewest = Optional.of(new FewestRows(tab, this::refresh));
            all.putAll(fewest.get().figures());
        }
        List<String> chosen = wanted.stream().filter(all::containsKey).toList();
        List<Figure> rows = (chosen.isEmpty() ? Counters.USUAL : chosen)
                .stream().map(all::get).toList();
        shown.setFigures(rows, fewest.map(search -> search.links(rows)).orElse(Map.of()));
        tab.panel().setSide(Optional.of(shown));
        changed();
    }

    private CountersPanel createPanel() {
        CountersPanel made = new CountersPanel(tab.panel(), tab.panel().cells()::look, () -> choose(tab));
        Menu menu = new Menu(made);
        MenuItem item = new MenuItem(menu, SWT.PUSH);
        item.setText(TEXTS.get("chooseCounters"));
        item.addListener(SWT.Selection, event -> choose(tab));
        made.setMenu(menu);
        return made;
    }

    private GameStats completed(GameStats game) {
        return fewest.map(rows -> game.withFewest(rows.exact())).orElse(game);
    }

    private void refresh() {
        panel.filter(shown -> !shown.isDisposed()).ifPresent(shown -> {
            fewest.ifPresent(rows ->
                    rows.follow(tab.showsKnownBoard() ? tab.activity().game().minefield() : null));
            List<String> values = tab.watch()
                    .map(watch -> watch.isCovered()
                            ? Counters.inPlay(shown.figures(), watch.stats())
                            : Counters.inReplay(shown.figures(), completed(watch.stats())))
                    .orElseGet(() -> Counters.inPlay(shown.figures(), completed(meter.read(tab.activity()))));
            boolean changed = shown.setValues(values);
            if (tab.session().filter(GameSession::isTicking).isPresent()) {
                timer.start(WHILE_TICKING_MS);
            } else if (changed && Trace.ON) {
                Trace.line("counters " + shown.text());
            }
        });
    }
}
