package minesweeper.coach;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.play.Status;

/**
 * What the coach has to say about one game.
 *
 * @param findings in order of time
 * @param summary a few sentences on the game as a whole
 */
public record Review(List<Finding> findings, Status status, long timeMs, String summary, Luck luck) {
    private static final int LEADING = 3;

    /** Returns the few findings that cost most, the costliest first. */
    public List<Finding> leading() {
        return costliestFirst()
                .filter(finding -> !finding.price().isNothing())
                .limit(LEADING)
                .toList();
    }

    /** Returns the other findings, the costliest first. */
    public List<Finding> lesser() {
        return costliestFirst().skip(leading().size()).toList();
    }

    private Stream<Finding> costliestFirst() {
        return findings.stream()
                .sorted(Comparator.comparing(
                                Finding::price,
                                Comparator.comparingLong(Price::millis).thenComparingDouble(Price::chance))
                        .reversed());
    }
}
