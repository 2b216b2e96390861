package minesweeper.ui.heroes.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.stats.Measure;
import minesweeper.store.Order;
import minesweeper.store.StoredGame;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.heroes.Columns.Spec;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.services.settings.Levels;
import org.eclipse.swt.SWT;

/** A column of the history: what it shows and how it sorts. */
record HistoryColumn(Spec<StoredGame> spec, Order order) {
    private static final List<Measure> FIRST_MEASURES =
            List.of(Measure.TIME_MS, Measure.BBBV, Measure.BBBV_PER_SECOND, Measure.EFFICIENCY, Measure.CLICKS);

    /** Returns the columns, those that most players look for first. */
    static List<HistoryColumn> all(Levels levels) {
        List<HistoryColumn> columns = new ArrayList<>(List.of(
                text(
                        Messages.date,
                        Messages.dateTip,
                        "2000-00-00 00:00",
                        Order.DATE,
                        game -> Wording.minute(game.date())),
                text(
                        Messages.level,
                        Messages.levelTip,
                        "100×100/999",
                        Order.LEVEL,
                        game -> levels.of(game.stats().size()).label()),
                text(Messages.result, Messages.resultTip, Messages.wonByFlags, Order.RESULT, HistoryColumn::result)));
        FIRST_MEASURES.forEach(measure -> columns.add(of(measure)));
        columns.addAll(List.of(
                text(Messages.player, Messages.playerTip, "0".repeat(14), Order.PLAYER, Wording::player),
                text(
                        Messages.marks,
                        Messages.marksTip,
                        Wording.joined(PracticeReason.describe(Set.of(PracticeReason.GIVEN)), Messages.markNoFlags),
                        Order.MARKS,
                        HistoryColumn::marks),
                text(
                        Messages.dealing,
                        Messages.dealingTip,
                        Dealers.name(Dealing.OPENING),
                        Order.DEALING,
                        game -> Dealers.name(game.dealing()))));
        Stream.of(Measure.values())
                .filter(measure -> !FIRST_MEASURES.contains(measure))
                .forEach(measure -> columns.add(of(measure)));
        return columns;
    }

    private static HistoryColumn text(
            String title, String tip, String sample, Order order, Function<StoredGame, String> text) {
        return new HistoryColumn(new Spec<>(title, tip, SWT.LEFT, sample, text), order);
    }

    private static HistoryColumn of(Measure measure) {
        double usualMost = switch (measure) {
            case TIME_MS -> 999_999;
            case EFFICIENCY, CORRECTNESS -> 1;
            case BBBV_PER_SECOND -> 100;
            default -> 1000;
        };
        Spec<StoredGame> spec = new Spec<>(
                measure.title(),
                measure.meaning(),
                SWT.RIGHT,
                measure.format(usualMost),
                game -> measure.format(game.stats(), ""));
        return new HistoryColumn(spec, Order.by(measure));
    }

    private static String result(StoredGame game) {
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
                game.imported() ? Messages.markImported : "",
                game.stats().paused() ? Messages.markPaused : "",
                game.stats().usedFlags() ? "" : Messages.markNoFlags);
    }
}
