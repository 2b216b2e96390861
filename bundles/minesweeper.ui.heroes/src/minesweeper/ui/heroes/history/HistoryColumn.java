package minesweeper.ui.heroes.history;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.Measure;
import minesweeper.store.Order;
import minesweeper.store.StoredGame;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.heroes.Columns.Spec;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.services.settings.Figures;
import minesweeper.ui.services.settings.Levels;
import org.eclipse.swt.SWT;

/** A column of the history: what it shows and how it sorts. */
record HistoryColumn(String id, Spec<StoredGame> spec, Order order) {
    static final String DATE = "date";

    /** Returns every column that can be shown, by id. */
    static Map<String, HistoryColumn> all(Levels levels, Figures figures) {
        Map<String, HistoryColumn> columns = new LinkedHashMap<>();
        facts(levels).forEach(column -> columns.put(column.id(), column));
        figures.all().forEach((id, figure) -> columns.put(id, of(id, figure)));
        return columns;
    }

    /** Returns the columns that are no figures. */
    static List<HistoryColumn> facts(Levels levels) {
        String usualMarks = Wording.joined(PracticeReason.describe(Set.of(PracticeReason.GIVEN)), Messages.markNoFlags);
        return List.of(
                new HistoryColumn(
                        DATE,
                        text(Messages.date, Messages.dateTip, "2000-00-00 00:00", game -> Wording.minute(game.date())),
                        Order.DATE),
                new HistoryColumn(
                        "level",
                        text(
                                Messages.level,
                                Messages.levelTip,
                                "100×100/999",
                                game -> levels.of(game.stats().size()).label()),
                        Order.LEVEL),
                new HistoryColumn(
                        "result",
                        text(Messages.result, Messages.resultTip, Messages.autoplayWon, HistoryColumn::result),
                        Order.RESULT),
                new HistoryColumn(
                        "player",
                        text(Messages.player, Messages.playerTip, "0".repeat(14), Wording::player),
                        Order.PLAYER),
                new HistoryColumn(
                        "notes",
                        text(Messages.marks, Messages.marksTip, usualMarks, HistoryColumn::marks),
                        Order.MARKS),
                new HistoryColumn(
                        "dealing",
                        text(
                                Messages.dealing,
                                Messages.dealingTip,
                                Dealers.name(Dealing.OPENING),
                                game -> Dealers.name(game.dealing())),
                        Order.DEALING));
    }

    private static Spec<StoredGame> text(String title, String tip, String sample, Function<StoredGame, String> text) {
        return new Spec<>(title, tip, SWT.LEFT, sample, text);
    }

    private static HistoryColumn of(String id, Figure figure) {
        Spec<StoredGame> spec = new Spec<>(
                figure.title(),
                figure.meaning(),
                SWT.RIGHT,
                figure.format(figure instanceof Measure measure ? usualMost(measure) : 1000),
                game -> figure.format(game.stats(), ""));
        return new HistoryColumn(id, spec, Order.by(figure));
    }

    private static double usualMost(Measure measure) {
        return switch (measure) {
            case TIME_MS -> 999_999;
            case EFFICIENCY, CORRECTNESS -> 1;
            case BBBV_PER_SECOND -> 100;
            default -> 1000;
        };
    }

    private static String result(StoredGame game) {
        if (game.practiceReasons().contains(PracticeReason.AUTOPLAY)
                && game.stats().status().isOver()) {
            return game.stats().status().isWon() ? Messages.autoplayWon : Messages.autoplayLost;
        }
        return switch (game.stats().status()) {
            case CLEARED -> Messages.won;
            case WON_BY_FLAGS -> Messages.wonByFlags;
            case EXPLODED -> Messages.lost;
            case TIMED_OUT -> Messages.timedOut;
            case FRESH, RUNNING -> Messages.unfinished;
        };
    }

    private static String marks(StoredGame game) {
        return Wording.joined(
                PracticeReason.describe(game.practiceReasons()),
                Wording.origin(game),
                game.stats().paused() ? Messages.markPaused : "",
                game.stats().usedFlags() ? "" : Messages.markNoFlags);
    }
}
