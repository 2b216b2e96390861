package minesweeper.ui.heroes.result;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.Ranks;
import minesweeper.ui.records.RecordWords;

/** The line that ranks a win among the player's own. */
final class RankLine {
    private static final Texts TEXTS = Texts.of(RankLine.class);

    private RankLine() {}

    /** Returns the line for a player who has not asked for figures. */
    static String plain(Ranks ranks) {
        if (ranks.wins() == 1) {
            return TEXTS.get("rankFirstWin");
        }
        return ranks.bestTime()
                ? TEXTS.get("rankBestTime")
                : TEXTS.get("rankPlain", RecordWords.count(ranks.byTime()), RecordWords.count(ranks.wins()));
    }

    static String of(Ranks ranks, int bbbv) {
        if (ranks.wins() == 1) {
            return TEXTS.get("rankFirstWin");
        }
        String line = TEXTS.get(
                ranks.bySpeed() == 0 ? "rankByTime" : "rankByAll",
                RecordWords.count(ranks.byTime()),
                RecordWords.count(ranks.wins()),
                RecordWords.count(ranks.bySpeed()),
                RecordWords.count(ranks.byEfficiency()));
        Optional<String> remark = remarkKey(ranks);
        if (remark.isPresent()) {
            line = TEXTS.get("sentences", line, TEXTS.get(remark.get(), bbbv));
        }
        // Last, since a narrow board cuts the line short.
        if (ranks.hasNoFlagPlace() && !remark.equals(Optional.of("rankBestNoFlags"))) {
            line = TEXTS.get(
                    "sentences",
                    line,
                    TEXTS.get(
                            "rankNoFlags",
                            RecordWords.count(ranks.amongNoFlags()),
                            RecordWords.count(ranks.noFlagWins())));
        }
        return line;
    }

    private static Optional<String> remarkKey(Ranks ranks) {
        // The best time of all is also the best for its 3BV, which goes without saying.
        if (ranks.bestTime()) {
            return Optional.of(ranks.bestSpeed() ? "rankBestTimeAndSpeed" : "rankBestTime");
        }
        if (ranks.hasNoFlagPlace() && ranks.amongNoFlags() == 1 && ranks.noFlagWins() > 1) {
            return Optional.of("rankBestNoFlags");
        }
        if (ranks.bestForItsBbbv() && ranks.winsOfItsBbbv() > 1) {
            return Optional.of(ranks.bestSpeed() ? "rankBestSpeedAndForBbbv" : "rankBestForBbbv");
        }
        if (ranks.bestSpeed()) {
            return Optional.of("rankBestSpeed");
        }
        if (ranks.byEfficiency() == 1) {
            return Optional.of("rankBestEfficiency");
        }
        return ranks.winsOfItsBbbv() == 1 ? Optional.of("rankFirstOfBbbv") : Optional.empty();
    }
}
