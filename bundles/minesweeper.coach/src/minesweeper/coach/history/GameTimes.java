package minesweeper.coach.history;

import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.TimeSplit;
import minesweeper.engine.stats.GameStats;

/**
 * A game's time beside the work that it did.
 *
 * @param solved the 3BV that it solved, which for a win is all
 */
public record GameTimes(int bbbv, int solved, TimeSplit split) {
    public static GameTimes of(ClickLog log) {
        GameStats stats = GameStats.of(log.game());
        int bbbv = stats.board().bbbv();
        return new GameTimes(bbbv, stats.status().isWon() ? bbbv : stats.bbbvSolved(), TimeSplit.of(log));
    }

    /** Returns how many times as long the whole board would have taken. */
    double toWhole() {
        return (double) bbbv / Math.max(1, solved);
    }
}
