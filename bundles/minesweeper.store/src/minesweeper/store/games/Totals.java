package minesweeper.store.games;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import minesweeper.engine.play.Level;

/**
 * How a player has done on a level. Only the games played here say how often they win, since people keep the files of
 * their wins and not of their losses.
 *
 * @param played the games started here that are not practice
 * @param abandoned how many of those were given up
 * @param imported the finished games from files that are not practice
 * @param practice the practice games in which autoplay made no move
 * @param streak the wins in a row up to the latest game played here
 * @param mostWinsInHundred the most wins among {@link #RUN} games in a row that were played here, or among all if they
 *     are fewer
 * @param bestMs the best winning time, played or imported, if there is a win
 */
public record Totals(
        Level level,
        Score played,
        int abandoned,
        Score imported,
        Score practice,
        Score autoplay,
        int streak,
        int longestStreak,
        int mostWinsInHundred,
        OptionalLong bestMs,
        OptionalLong medianMs) {
    public static final int RUN = 100;

    /** So many games, of which so many were won. */
    public record Score(int wins, int games) {}

    /** Returns the games started here and those imported, without practice. */
    public int games() {
        return played.games() + imported.games();
    }

    /** Returns the share of the games started here that were won, if there are any. */
    public OptionalDouble winRate() {
        return played.games() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) played.wins() / played.games());
    }
}
