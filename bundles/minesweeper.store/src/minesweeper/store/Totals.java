package minesweeper.store;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import minesweeper.engine.play.Level;

/**
 * How a player has done on a level.
 *
 * @param streak the wins in a row up to the latest game
 * @param bestMs the best winning time, if there is a win
 */
public record Totals(
        Level level, int games, int wins, int streak, int longestStreak, OptionalLong bestMs, OptionalLong medianMs) {
    /** Stands for a lost game among winning times. */
    static final long LOST = -1;

    /** Sums up games given in the order of play, each as its winning time or {@link #LOST}. */
    static Totals of(Level level, List<Long> times) {
        int streak = 0;
        int longest = 0;
        for (long time : times) {
            streak = time == LOST ? 0 : streak + 1;
            longest = Math.max(longest, streak);
        }
        long[] wins = times.stream()
                .mapToLong(Long::longValue)
                .filter(time -> time != LOST)
                .sorted()
                .toArray();
        OptionalLong median = wins.length == 0
                ? OptionalLong.empty()
                : OptionalLong.of((wins[(wins.length - 1) / 2] + wins[wins.length / 2]) / 2);
        return new Totals(
                level,
                times.size(),
                wins.length,
                streak,
                longest,
                LongStream.of(wins).findFirst(),
                median);
    }

    public double winRate() {
        return (double) wins / games;
    }
}
