package minesweeper.engine.stats;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Clicks;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Status;

/**
 * A game's measures. A derived figure is empty where it would divide by zero.
 *
 * @param flags those that the player has on the board, or {@link #UNKNOWN}
 * @param path the distance that the pointer covered on the board while the clock ran, at 16 pixels a cell
 */
public record GameStats(
        BoardSize size,
        Status status,
        long timeMs,
        BoardStats board,
        int bbbvSolved,
        Clicks clicks,
        int flags,
        double path,
        boolean usedFlags,
        boolean paused) {
    /** What the competitive community calls Beginner. */
    public static final BoardSize COMMUNITY_BEGINNER = new BoardSize(8, 8, 10);

    /** Stands for the flags of a game that the first release stored, which did not count them. */
    public static final int UNKNOWN = -1;

    /** Measures a game that has its mines. */
    public static GameStats of(Game game) {
        return new Meter(game.recording().minefield()).read(game);
    }

    /** Measures what needs no mines, of a game that has none yet. The board counts as empty. */
    public static GameStats withoutMines(Game game, long nowMs) {
        return new GameStats(
                game.size(),
                game.status(),
                game.timeMsAt(nowMs),
                new BoardStats(0, 0, 0, 0),
                0,
                game.clicks(),
                game.flags(),
                0,
                game.usedFlags(),
                game.wasPaused());
    }

    public GameStats withFewest(OptionalInt fewest) {
        return new GameStats(
                size, status, timeMs, board.withFewest(fewest), bbbvSolved, clicks, flags, path, usedFlags, paused);
    }

    public double seconds() {
        return timeMs / 1000.0;
    }

    public OptionalDouble bbbvPerSecond() {
        return ratio(bbbvSolved, seconds());
    }

    public OptionalDouble clicksPerSecond() {
        return ratio(clicks.total(), seconds());
    }

    /** Returns the time that the whole board would have taken at this pace. */
    public OptionalDouble estimatedSeconds() {
        return ratio(seconds() * board.bbbv(), bbbvSolved);
    }

    /** Returns solved 3BV per click, also known as IOE. */
    public OptionalDouble efficiency() {
        return ratio(bbbvSolved, clicks.total());
    }

    public OptionalDouble correctness() {
        return ratio(clicks.effective(), clicks.total());
    }

    public OptionalDouble throughput() {
        return ratio(bbbvSolved, clicks.effective());
    }

    public OptionalDouble rqp() {
        return ratio(seconds() * seconds(), bbbvSolved);
    }

    public OptionalDouble qg() {
        return ratio(Math.pow(seconds(), 1.7), bbbvSolved);
    }

    /** Returns STNB, which is defined on the community's three levels only. */
    public OptionalDouble stnb() {
        int constant = stnbConstant(size);
        OptionalDouble qg = qg();
        if (constant == 0 || qg.isEmpty()) {
            return OptionalDouble.empty();
        }
        return ratio(constant * Math.sqrt((double) bbbvSolved / board.bbbv()), qg.getAsDouble());
    }

    private static int stnbConstant(BoardSize size) {
        if (size.equals(COMMUNITY_BEGINNER)) {
            return 36;
        }
        if (size.equals(BoardSize.INTERMEDIATE)) {
            return 162;
        }
        return size.equals(BoardSize.EXPERT) ? 435 : 0;
    }

    private static OptionalDouble ratio(double dividend, double divisor) {
        return divisor == 0 ? OptionalDouble.empty() : OptionalDouble.of(dividend / divisor);
    }
}
