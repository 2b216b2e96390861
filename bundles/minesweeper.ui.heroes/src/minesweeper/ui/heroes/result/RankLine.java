package minesweeper.ui.heroes.result;

import java.util.ArrayList;
import java.util.List;
import minesweeper.store.Ranks;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import org.eclipse.osgi.util.NLS;

/** The line that ranks a win among the player's own. */
final class RankLine {
    private RankLine() {}

    static String of(Ranks ranks, int bbbv) {
        if (ranks.wins() == 1) {
            return Messages.rankFirstWin;
        }
        String places = NLS.bind(ranks.bySpeed() == 0 ? Messages.rankByTime : Messages.rankByBoth, new Object[] {
            Wording.count(ranks.byTime()), Wording.count(ranks.wins()), Wording.count(ranks.bySpeed())
        });
        List<String> bests = new ArrayList<>();
        if (ranks.bestTime()) {
            bests.add(Messages.rankBestTime);
        }
        if (ranks.bestSpeed()) {
            bests.add(Messages.rankBestSpeed);
        }
        // The best time of all is also the best for its 3BV.
        if (ranks.bestForItsBbbv() && ranks.winsOfItsBbbv() > 1 && !ranks.bestTime()) {
            bests.add(NLS.bind(Messages.rankBestForBbbv, bbbv));
        }
        if (bests.isEmpty()) {
            return ranks.winsOfItsBbbv() == 1 ? NLS.bind(Messages.rankFirstOfBbbv, places, bbbv) : places;
        }
        return NLS.bind(Messages.rankWithBests, places, String.join(Messages.rankAnd, bests));
    }
}
