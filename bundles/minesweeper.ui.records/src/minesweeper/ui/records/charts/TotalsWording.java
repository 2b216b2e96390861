package minesweeper.ui.records.charts;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.Totals;
import minesweeper.store.games.Totals.Score;
import minesweeper.ui.board.extensions.LevelTitles;
import minesweeper.ui.records.Columns.Spec;
import minesweeper.ui.records.RecordWords;
import minesweeper.ui.services.settings.Levels;
import org.eclipse.swt.SWT;

/** The totals as columns, and as a line about the games that are counted apart. */
final class TotalsWording {
    private static final Texts TEXTS = Texts.of(TotalsWording.class);

    private TotalsWording() {}

    static List<Spec<Totals>> columns(Levels levels) {
        return List.of(
                new Spec<>(
                        TEXTS.get("level"),
                        TEXTS.get("levelTip"),
                        SWT.LEFT,
                        "",
                        row -> LevelTitles.of(row.level(), levels)),
                figure(TEXTS.get("games"), TEXTS.get("gamesTip"), row -> RecordWords.count(row.games())),
                figure(TEXTS.get("winRate"), TEXTS.get("winRateTip"), row -> RecordWords.percent(row.winRate())),
                figure(TEXTS.get("streak"), TEXTS.get("streakTip"), TotalsWording::streak),
                figure(TEXTS.get("best"), TEXTS.get("bestTip"), row -> seconds(row.bestMs())),
                figure(TEXTS.get("median"), TEXTS.get("medianTip"), row -> seconds(row.medianMs())));
    }

    /** Names only the kinds of game that the level has. */
    static String apart(Totals row) {
        return RecordWords.joined(
                count("totalsAbandoned", row.abandoned()),
                count("totalsImported", row.imported().games()),
                score("totalsPractice", row.practice()),
                score("totalsAutoplay", row.autoplay()));
    }

    private static Spec<Totals> figure(String title, String tip, Function<Totals, String> text) {
        return new Spec<>(title, tip, SWT.RIGHT, "", text);
    }

    private static String count(String key, int count) {
        return count == 0 ? "" : TEXTS.get(key, count);
    }

    private static String score(String key, Score score) {
        return score.games() == 0 ? "" : TEXTS.get(key, RecordWords.count(score.wins()), score.games());
    }

    private static String streak(Totals row) {
        return row.played().games() == 0 ? "" : row.streak() + " / " + row.longestStreak();
    }

    private static String seconds(OptionalLong millis) {
        return millis.isPresent() ? Numerals.seconds(millis.getAsLong()) : "";
    }
}
