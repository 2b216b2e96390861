package minesweeper.ui.heroes.result;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.Ranks;
import minesweeper.ui.records.RecordWords;

/** The line that ranks a win among the player's own. */
final class RankLine {
    private static final Texts TEXTS = Texts.of(RankLine.class);

    private RankLine() {}

    static String of(Ranks ranks, int bbbv) {
        if (ranks.wins() == 1) {
            return TEXTS.get("rankFirstWin");
        }
        String places = TEXTS.get(
                ranks.bySpeed() == 0 ? "rankByTime" : "rankByBoth",
                RecordWords.count(ranks.byTime()),
                RecordWords.count(ranks.wins()),
                RecordWords.count(ranks.bySpeed()));
        List<String> bests = new ArrayList<>();
        if (ranks.bestTime()) {
            bests.add(TEXTS.get("rankBestTime"));
        }
        if (ranks.bestSpeed()) {
            bests.add(TEXTS.get("rankBestSpeed"));
        }
        // The best time of all is also the best for its 3BV.
        if (ranks.bestForItsBbbv() && ranks.winsOfItsBbbv() > 1 && !ranks.bestTime()) {
            bests.add(TEXTS.get("rankBestForBbbv", bbbv));
        }
        if (bests.isEmpty()) {
            return ranks.winsOfItsBbbv() == 1 ? TEXTS.get("rankFirstOfBbbv", places, bbbv) : places;
        }
        return TEXTS.get("rankWithBests", places, String.join(TEXTS.get("rankAnd"), bests));
    }
}
