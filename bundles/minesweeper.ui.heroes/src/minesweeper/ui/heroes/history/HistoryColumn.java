package minesweeper.ui.heroes.history;

import java.util.List;
import java.util.function.Function;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.text.Numerals;
import minesweeper.store.Measure;
import minesweeper.store.Order;
import minesweeper.store.StoredGame;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.heroes.Columns.Spec;
import minesweeper.ui.heroes.Figures;
import minesweeper.ui.heroes.Messages;
import org.eclipse.swt.SWT;

/** A column of the history: what it shows and how it sorts. */
record HistoryColumn(Spec<StoredGame> spec, Order order) {
    /** Returns the columns, those that most players look for first. */
    static List<HistoryColumn> all() {
        return List.of(
                text(
                        Messages.date,
                        Messages.dateTip,
                        "2000-00-00 00:00",
                        Order.DATE,
                        game -> Figures.minute(game.date())),
                text(
                        Messages.level,
                        Messages.levelTip,
                        "100×100/999",
                        Order.LEVEL,
                        game -> Figures.size(game.stats().size())),
                text(Messages.result, Messages.resultTip, Messages.wonByFlags, Order.RESULT, HistoryColumn::result),
                number(
                        Messages.time,
                        Messages.timeTip,
                        Measure.TIME_MS,
                        "000.000",
                        game -> Numerals.seconds(game.stats().timeMs())),
                decimal(Messages.bbbv, Messages.bbbvTip, Measure.BBBV, 0),
                decimal(Messages.speed, Messages.speedTip, Measure.BBBV_PER_SECOND, 2),
                percent(Messages.efficiency, Messages.efficiencyTip, Measure.EFFICIENCY),
                decimal(Messages.clicks, Messages.clicksTip, Measure.CLICKS, 0),
                text(Messages.player, Messages.playerTip, "0".repeat(14), Order.PLAYER, Figures::player),
                text(
                        Messages.marks,
                        Messages.marksTip,
                        Figures.joined(Messages.markImported, Messages.markNoFlags),
                        Order.MARKS,
                        HistoryColumn::marks),
                text(
                        Messages.dealing,
                        Messages.dealingTip,
                        Dealers.name(Dealing.OPENING),
                        Order.DEALING,
                        game -> Dealers.name(game.dealing())),
                decimal(Messages.solved, Messages.solvedTip, Measure.BBBV_SOLVED, 0),
                decimal(Messages.left, Messages.leftTip, Measure.LEFT_CLICKS, 0),
                decimal(Messages.right, Messages.rightTip, Measure.RIGHT_CLICKS, 0),
                decimal(Messages.chords, Messages.chordsTip, Measure.CHORDS, 0),
                decimal(Messages.effective, Messages.effectiveTip, Measure.EFFECTIVE_CLICKS, 0),
                percent(Messages.correctness, Messages.correctnessTip, Measure.CORRECTNESS),
                decimal(Messages.throughput, Messages.throughputTip, Measure.THROUGHPUT, 2),
                decimal(Messages.estimated, Messages.estimatedTip, Measure.ESTIMATED_TIME, 2),
                decimal(Messages.rqp, Messages.rqpTip, Measure.RQP, 2),
                decimal(Messages.qg, Messages.qgTip, Measure.QG, 3),
                decimal(Messages.stnb, Messages.stnbTip, Measure.STNB, 2),
                decimal(Messages.zini, Messages.ziniTip, Measure.ZINI, 0),
                decimal(Messages.openings, Messages.openingsTip, Measure.OPENINGS, 0),
                decimal(Messages.islands, Messages.islandsTip, Measure.ISLANDS, 0),
                decimal(Messages.path, Messages.pathTip, Measure.PATH, 1));
    }

    private static HistoryColumn text(
            String title, String tip, String sample, Order order, Function<StoredGame, String> text) {
        return new HistoryColumn(new Spec<>(title, tip, SWT.LEFT, sample, text), order);
    }

    private static HistoryColumn number(
            String title, String tip, Measure measure, String sample, Function<StoredGame, String> text) {
        return new HistoryColumn(new Spec<>(title, tip, SWT.RIGHT, sample, text), Order.by(measure));
    }

    private static HistoryColumn decimal(String title, String tip, Measure measure, int places) {
        return number(
                title,
                tip,
                measure,
                Numerals.decimal(measure == Measure.BBBV_PER_SECOND ? 100 : 1000, places),
                game -> Figures.decimal(measure.of(game), places));
    }

    private static HistoryColumn percent(String title, String tip, Measure measure) {
        return number(title, tip, measure, "100%", game -> Figures.percent(measure.of(game)));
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
        return Figures.joined(
                game.practice() ? Messages.markPractice : "",
                game.imported() ? Messages.markImported : "",
                game.stats().paused() ? Messages.markPaused : "",
                game.stats().usedFlags() ? "" : Messages.markNoFlags);
    }
}
