package minesweeper.session;

import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Judge;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Replay;
import minesweeper.store.progress.DailyAttempt;

/**
 * What a {@link GameSession} cannot control.
 *
 * @param nanoTime times the game
 * @param calendar dates its end
 * @param chance gives the seed of a deal, and the identity of a game
 * @param player gives the name that a finished game is stored under
 */
public record Surroundings(
        LongSupplier nanoTime,
        InstantSource calendar,
        LongSupplier chance,
        Dealers dealers,
        Judges judges,
        Store store,
        ShownBoards shownBoards,
        OtherGames otherGames,
        Supplier<String> player,
        Supplier<PlayOptions> options) {
    /** Has mines laid. */
    public interface Dealers {
        /** Answers on the session's thread, before or after returning. Once cancelled it need not answer. */
        void deal(
                Level level, Wishes wishes, int firstCell, long seed, BooleanSupplier cancelled, Consumer<Deal> answer);
    }

    /** Has guesses judged. */
    public interface Judges extends Judge {
        /** Works on another thread, and answers later on the session's: with nothing if the work failed. */
        <T> void inJob(Supplier<Optional<T>> work, Consumer<Optional<T>> answer);
    }

    /** Finds the games that the player can still go on with. */
    public interface OtherGames {
        /** Returns those of a size that are under way: open, closed or parked by New Game. It may read files. */
        List<SessionState> underWay(BoardSize size);
    }

    /** Keeps finished games. */
    public interface Store {
        /** Runs the action on the session's thread once the game is safe, however many tries that takes. */
        void add(Replay game, Runnable whenStored);

        /** Counts a game that was given up after its first click. If it is finished after all, it counts once. */
        void addAbandoned(Replay game);

        /** Enters the beginning or the end of an attempt in the calendar, unless its board has a result. */
        void addAttempt(DailyAttempt attempt);
    }
}
