package minesweeper.coach;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.Moment;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;

/** How a game ended. It is much quicker to tell than a review, and agrees with it. */
public enum Ending {
    WON,
    /** One of the scattered clicks that open a game hit a mine. */
    OPENING,
    /** A guess that no proof would have settled, however well it was chosen. */
    FORCED_GUESS,
    NEEDLESS_GUESS,
    SLIP,
    WRONG_FLAG,
    /** It timed out or was left. */
    OTHER;

    /** What ends a game that has got under way. */
    public static final List<Ending> CAUSES = List.of(FORCED_GUESS, NEEDLESS_GUESS, SLIP, WRONG_FLAG);

    private static final Texts TEXTS = Texts.of(Ending.class);

    public static Ending of(ClickLog log, Guesses guesses, BooleanSupplier cancelled) {
        Game game = log.game();
        if (game.status() != Status.EXPLODED) {
            return game.status().isWon() ? WON : OTHER;
        }
        if (WrongFlags.endedInAChord(log)) {
            return WRONG_FLAG;
        }
        Moment last = log.clicks().get(log.clicks().size() - 1).moment();
        if (Slip.thatLost(log).isPresent()) {
            return SLIP;
        }
        // Strict guesses let no forced guess lose.
        if (guesses == Guesses.STRICT) {
            return NEEDLESS_GUESS;
        }
        if (last.isOpening()) {
            return OPENING;
        }
        Foresight.Fate fate = new Foresight(log.field(), game.position(), cancelled).of(last.cell());
        return fate == Foresight.Fate.SETTLED ? NEEDLESS_GUESS : FORCED_GUESS;
    }

    /** Returns the habit that it is put down to, unless it was nobody's fault. */
    public Optional<Habit> habit() {
        return switch (this) {
            case SLIP -> Optional.of(Habit.SLIPS);
            case NEEDLESS_GUESS -> Optional.of(Habit.NEEDLESS_GUESSES);
            case WRONG_FLAG -> Optional.of(Habit.WRONG_FLAGS);
            default -> Optional.empty();
        };
    }

    /** Returns the name of one of the {@link #CAUSES}. */
    public String label() {
        return TEXTS.get("kind." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
