package minesweeper.store.records;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Level;
import minesweeper.engine.stats.GameStats;
import minesweeper.store.games.Totals;

/**
 * The community's sum of the best times on Beginner, Intermediate and Expert.
 *
 * @param beginner the community's 8×8, or the classic 9×9. The two are not comparable, so each has a sum of its own
 */
public record TimeSum(BoardSize beginner, long beginnerMs, long intermediateMs, long expertMs) {
    /** Returns the sums that a level is a part of: none unless all three levels of its board type have a win. */
    public static List<TimeSum> including(Level level, List<Totals> totals) {
        Map<BoardSize, Long> bests = new HashMap<>();
        for (Totals row : totals) {
            if (row.level().dealing().equals(level.dealing())) {
                row.bestMs().ifPresent(best -> bests.put(row.level().size(), best));
            }
        }
        return Stream.of(GameStats.COMMUNITY_BEGINNER, BoardSize.BEGINNER)
                .filter(beginner -> {
                    Set<BoardSize> three = Set.of(beginner, BoardSize.INTERMEDIATE, BoardSize.EXPERT);
                    return three.contains(level.size()) && bests.keySet().containsAll(three);
                })
                .map(beginner -> new TimeSum(
                        beginner, bests.get(beginner), bests.get(BoardSize.INTERMEDIATE), bests.get(BoardSize.EXPERT)))
                .toList();
    }

    public long totalMs() {
        return beginnerMs + intermediateMs + expertMs;
    }
}
