package minesweeper.session;

import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import minesweeper.engine.Minefield;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.GameId;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import org.eclipse.jdt.annotation.Nullable;

/**
 * All that a {@link GameSession} starts from or leaves behind. The game belongs to the session that is made from it.
 *
 * @param id empty until a session takes the game over, and for a game that ended before games had one
 * @param nowMs the time on the inputs' scale
 * @param paused a game that is under way waits to be resumed
 * @param ended when the game was won or lost, or null
 * @param stored the game has ended and is in the history
 */
public record SessionState(
        Optional<GameId> id,
        Game game,
        Origin origin,
        Set<PracticeReason> practiceReasons,
        long nowMs,
        boolean paused,
        @Nullable Instant ended,
        boolean stored,
        DailyEntry dailyEntry) {
    public SessionState {
        practiceReasons = Set.copyOf(practiceReasons);
    }

    /** A game whose mines are laid at the first opening click. It is the only kind that can be ranked. */
    public static SessionState dealt(Level level, Rules rules) {
        return fresh(
                new Game(level.size(), level.dealing().guesses().limit(rules)),
                new Origin(level.dealing(), Wishes.NONE, OptionalLong.empty(), Game.NO_CELL),
                Set.of());
    }

    public static SessionState seeded(Level level, Rules rules, long seed) {
        return fresh(
                new Game(level.size(), level.dealing().guesses().limit(rules)),
                new Origin(level.dealing(), Wishes.NONE, OptionalLong.of(seed), Game.NO_CELL),
                Set.of(PracticeReason.SEEDED));
    }

    public static SessionState given(Minefield mines, int startCell, Rules rules) {
        return known(new Game(mines, rules, Input.CELL_SIZE), startCell, PracticeReason.GIVEN);
    }

    public static SessionState repeated(Minefield mines, int startCell, Rules rules) {
        return known(new Game(mines, rules, Input.CELL_SIZE), startCell, PracticeReason.REPEATED);
    }

    /** A challenge, whose starting cell must be safe. */
    public static SessionState challenge(Minefield mines, int startCell, Rules rules, Challenge challenge) {
        return fresh(
                new Game(mines, rules, Input.CELL_SIZE),
                new Origin(
                        Dealing.GIVEN,
                        Wishes.NONE,
                        OptionalLong.empty(),
                        startCell,
                        Optional.of(challenge),
                        OptionalLong.empty()),
                Set.of(challenge.reason()));
    }

    /** Goes on with a game that somebody else began. Its clock waits for the next input. */
    public static SessionState playedOn(Game game) {
        return known(game, Game.NO_CELL, PracticeReason.PLAYED_ON);
    }

    private static SessionState known(Game game, int startCell, PracticeReason reason) {
        return fresh(game, new Origin(Dealing.GIVEN, Wishes.NONE, OptionalLong.empty(), startCell), Set.of(reason));
    }

    private static SessionState fresh(Game game, Origin origin, Set<PracticeReason> reasons) {
        return new SessionState(
                Optional.empty(), game, origin, reasons, game.lastInputMs(), false, null, false, DailyEntry.ENTERED);
    }

    /** Returns this game, which has no mines yet, with wishes for them. */
    public SessionState wishing(Wishes wishes) {
        Set<PracticeReason> reasons = new HashSet<>(practiceReasons);
        reasons.addAll(wishes.practiceReasons());
        return fresh(game, new Origin(origin.dealing(), wishes, origin.seed(), origin.startCell()), reasons);
    }

    /** Returns this game with a time to beat. */
    public SessionState toBeat(OptionalLong timeMs) {
        return new SessionState(
                id, game, origin.toBeat(timeMs), practiceReasons, nowMs, paused, ended, stored, dailyEntry);
    }

    /** Returns the state of this game after the program died: moves may be missing that showed the player a mine. */
    public SessionState afterCrash() {
        Standing standing = new Standing(practiceReasons);
        standing.note(PracticeReason.CRASHED, game);
        return new SessionState(id, game, origin, standing.reasons(), nowMs, paused, ended, stored, dailyEntry);
    }

    public boolean isUnderWay() {
        return game.status() == Status.RUNNING;
    }
}
