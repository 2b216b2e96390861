package minesweeper.ui.board.counters;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import minesweeper.engine.Minefield;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.extensions.Commands;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.jobs.LatestJob;
import org.eclipse.jdt.annotation.Nullable;

/** The two rows of the counters that need a {@link ClickSearch}. It runs only while they show a game that is over. */
final class FewestRows {
    private static final Texts TEXTS = Texts.of(FewestRows.class);

    static final String FEWEST = "fewest";
    static final String SHARE = "fewestShare";

    private static final String PERFECT_GAME = "minesweeper.perfectGame";
    private static final String WORKING = "…";
    private static final String AT_MOST = "≤";

    private final BoardTab tab;
    private final LatestJob job;
    private final Runnable whenReady;
    private @Nullable Minefield searched;
    private Optional<ClickSearch.Count> count = Optional.empty();
    private boolean working;

    FewestRows(BoardTab tab, Runnable whenReady) {
        this.tab = tab;
        this.whenReady = whenReady;
        job = tab.services().jobs().latest(tab.panel());
    }

    /** Returns the rows by their ids. */
    Map<String, Figure> figures() {
        return Map.of(FEWEST, new Row(false), SHARE, new Row(true));
    }

    /** Offers the perfect game under the last of these rows that is shown. */
    Map<Figure, CountersPanel.Link> links(List<Figure> shown) {
        CountersPanel.Link link = new CountersPanel.Link(TEXTS.get("watchPerfectGame"), () -> {
            // The command is for the active tab, which a click on the counters does not change.
            tab.page().activate(tab.editor());
            Commands.run(tab.page(), PERFECT_GAME);
        });
        return shown.stream()
                .filter(figure -> figure instanceof Row && Commands.exists(tab.page(), PERFECT_GAME))
                .reduce((earlier, later) -> later)
                .map(last -> Map.of(last, link))
                .orElse(Map.of());
    }

    /** Returns the fewest clicks for a formula, once they are known to be the fewest. */
    OptionalInt exact() {
        return count.filter(ClickSearch.Count::exact).stream()
                .mapToInt(ClickSearch.Count::clicks)
                .findAny();
    }

    /** Searches a board unless it is the last one. Null drops the search. */
    void follow(@Nullable Minefield mines) {
        if (mines == searched) {
            return;
        }
        searched = mines;
        count = Optional.empty();
        working = false;
        job.cancel();
        if (mines != null && whyUnsupported().isEmpty()) {
            tab.feature(ClickSearch.class).ifPresent(search -> {
                working = true;
                job.run(cancelled -> search.fewestClicks(mines, cancelled), found -> {
                    count = found;
                    working = false;
                    whenReady.run();
                });
            });
        }
    }

    private Optional<String> whyUnsupported() {
        return tab.feature(ClickSearch.class)
                .flatMap(search -> search.whyUnsupported(tab.activity().game().size()));
    }

    private final class Row implements Figure {
        private final boolean share;

        Row(boolean share) {
            this.share = share;
        }

        @Override
        public String title() {
            return share ? TEXTS.get("fewestShare") : TEXTS.get("fewestClicks");
        }

        @Override
        public String meaning() {
            return whyUnsupported().orElse(share ? TEXTS.get("fewestShareMeaning") : TEXTS.get("fewestClicksMeaning"));
        }

        /** Only a game that opened every safe cell has done the same work. */
        @Override
        public OptionalDouble of(GameStats game) {
            if (count.isEmpty() || share && game.bbbvSolved() < game.board().bbbv()) {
                return OptionalDouble.empty();
            }
            return OptionalDouble.of(
                    (double) count.get().clicks() / (share ? game.clicks().total() : 1));
        }

        @Override
        public boolean isHiddenInPlay() {
            return true;
        }

        @Override
        public String format(double value) {
            String text = (share ? Measure.EFFICIENCY : Measure.CLICKS).format(value);
            return count.filter(ClickSearch.Count::exact).isPresent() ? text : AT_MOST + text;
        }

        @Override
        public String format(GameStats game, String ifUndefined) {
            return working ? WORKING : Figure.super.format(game, ifUndefined);
        }
    }
}
