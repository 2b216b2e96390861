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
        String places = TEXTS.get(
                ranks.bySpeed() == 0 ? "rankByTime" : "rankByBoth",
                RecordWords.count(ranks.byTime()),
                RecordWords.count(ranks.wins()),
                RecordWords.count(ranks.bySpeed()));
        return remarkKey(ranks)
                .map(key -> TEXTS.get("sentences", places, TEXTS.get(key, bbbv)))
                .orElse(places);
    }

    private static Optional<String> remarkKey(Ranks ranks) {
        // The best time of all is also the best for its 3BV, which goes without saying.
        if (ranks.bestTime()) {
            return Optional.of(ranks.bestSpeed() ? "rankBestTimeAndSpeed" : "rankBestTime");
        }
        if (ranks.bestForItsBbbv() && ranks.winsOfItsBbbv() > 1) {
            return Optional.of(ranks.bestSpeed() ? "rankBestSpeedAndForBbbv" : "rankBestForBbbv");
        }
        if (ranks.bestSpeed()) {
            return Optional.of("rankBestSpeed");
        }
        return ranks.winsOfItsBbbv() == 1 ? Optional.of("rankFirstOfBbbv") : Optional.empty();
    }
}
