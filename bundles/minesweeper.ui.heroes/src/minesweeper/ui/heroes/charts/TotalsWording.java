package minesweeper.ui.heroes.charts;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import minesweeper.engine.text.Numerals;
import minesweeper.store.Totals;
import minesweeper.store.Totals.Score;
import minesweeper.ui.board.extensions.LevelTitles;
import minesweeper.ui.heroes.Columns.Spec;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.services.settings.Levels;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;

/** The totals as columns, and as a line about the games that are counted apart. */
final class TotalsWording {
    private TotalsWording() {}

    static List<Spec<Totals>> columns(Levels levels) {
        return List.of(
                new Spec<>(Messages.level, Messages.levelTip, SWT.LEFT, "", row -> LevelTitles.of(row.level(), levels)),
                figure(Messages.games, Messages.gamesTip, row -> Wording.count(row.games())),
                figure(Messages.winRate, Messages.winRateTip, row -> Wording.percent(row.winRate())),
                figure(Messages.streak, Messages.streakTip, TotalsWording::streak),
                figure(Messages.best, Messages.bestTip, row -> seconds(row.bestMs())),
                figure(Messages.median, Messages.medianTip, row -> seconds(row.medianMs())));
    }

    /** Names only the kinds of game that the level has. */
    static String apart(Totals row) {
        return Wording.joined(
                count(Messages.totalsAbandoned, row.abandoned()),
                count(Messages.totalsImported, row.imported().games()),
                score(Messages.totalsPractice, row.practice()),
                score(Messages.totalsAutoplay, row.autoplay()));
    }

    private static Spec<Totals> figure(String title, String tip, Function<Totals, String> text) {
        return new Spec<>(title, tip, SWT.RIGHT, "", text);
    }

    private static String count(String pattern, int count) {
        return count == 0 ? "" : NLS.bind(pattern, Wording.count(count));
    }

    private static String score(String pattern, Score score) {
        return score.games() == 0 ? "" : NLS.bind(pattern, Wording.count(score.wins()), Wording.count(score.games()));
    }

    private static String streak(Totals row) {
        return row.played().games() == 0 ? "" : row.streak() + " / " + row.longestStreak();
    }

    private static String seconds(OptionalLong millis) {
        return millis.isPresent() ? Numerals.seconds(millis.getAsLong()) : "";
    }
}
