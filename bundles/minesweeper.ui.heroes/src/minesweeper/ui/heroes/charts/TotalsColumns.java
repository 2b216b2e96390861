package minesweeper.ui.heroes.charts;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import minesweeper.engine.text.Numerals;
import minesweeper.store.Totals;
import minesweeper.store.Totals.Score;
import minesweeper.ui.board.extensions.LevelTitles;
import minesweeper.ui.heroes.Columns.Spec;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.services.settings.Levels;
import org.eclipse.swt.SWT;

/** The columns of the totals. Those that would be empty are left out, so a player sees only what they have done. */
final class TotalsColumns {
    private TotalsColumns() {}

    static List<Spec<Totals>> of(List<Totals> rows, Levels levels) {
        Spec<Totals> level =
                new Spec<>(Messages.level, Messages.levelTip, SWT.LEFT, "", row -> LevelTitles.of(row.level(), levels));
        return Stream.of(
                        level,
                        figure(
                                Messages.games,
                                Messages.gamesTip,
                                row -> count(row.played().games())),
                        figure(Messages.winRate, Messages.winRateTip, row -> Wording.percent(row.winRate())),
                        figure(Messages.streak, Messages.streakTip, TotalsColumns::streak),
                        figure(Messages.best, Messages.bestTip, row -> seconds(row.bestMs())),
                        figure(Messages.median, Messages.medianTip, row -> seconds(row.medianMs())),
                        figure(Messages.abandoned, Messages.abandonedTip, row -> count(row.abandoned())),
                        figure(
                                Messages.importedOnly,
                                Messages.importedTip,
                                row -> count(row.imported().games())),
                        figure(Messages.practiceOnly, Messages.practiceTip, row -> score(row.practice())),
                        figure(Messages.autoplay, Messages.autoplayTip, row -> score(row.autoplay())))
                .filter(column ->
                        rows.stream().anyMatch(row -> !column.text().apply(row).isEmpty()))
                .toList();
    }

    private static Spec<Totals> figure(String title, String tip, Function<Totals, String> text) {
        return new Spec<>(title, tip, SWT.RIGHT, "", text);
    }

    private static String count(int count) {
        return count == 0 ? "" : Wording.count(count);
    }

    private static String streak(Totals row) {
        return row.played().games() == 0 ? "" : row.streak() + " / " + row.longestStreak();
    }

    private static String score(Score score) {
        return score.games() == 0 ? "" : Wording.count(score.wins()) + " / " + Wording.count(score.games());
    }

    private static String seconds(OptionalLong millis) {
        return millis.isPresent() ? Numerals.seconds(millis.getAsLong()) : "";
    }
}
