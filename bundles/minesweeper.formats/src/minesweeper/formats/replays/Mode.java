package minesweeper.formats.replays;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.formats.FormatException;

/** What another program's game mode means here. */
public record Mode(Dealing dealing, Set<PracticeReason> practiceReasons) {
    public static final Mode STANDARD = new Mode(Dealing.SAFE, Set.of());

    /** A board that the player had seen before, or a game with cheats. */
    public static final Mode PRACTICE = new Mode(Dealing.GIVEN, Set.of(PracticeReason.UNSTATED));

    /** The program moved mines to forgive guesses, so the layout is like none that we deal. */
    public static final Mode LUCKY = new Mode(Dealing.GIVEN, Set.of());

    private static final int EVF_REPLAYED = 1;

    /** The dealings that EVF has a number for. */
    private static final Map<Integer, Dealing> EVF_DEALINGS = Map.of(
            0,
            Dealing.SAFE,
            4,
            Dealing.OPENING,
            5,
            Dealing.NO_GUESS,
            6,
            Dealing.NO_GUESS.with(Guesses.STRICT),
            7,
            Dealing.SAFE.with(Guesses.STRICT),
            8,
            Dealing.SAFE.with(Guesses.FAIR),
            9,
            Dealing.NO_GUESS.with(Guesses.LUCKY),
            10,
            Dealing.SAFE.with(Guesses.LUCKY));

    /** Reads EVF's numbers, which RMV shares. */
    public static Mode ofEvf(int number) throws FormatException {
        if (EVF_DEALINGS.containsKey(number)) {
            return new Mode(EVF_DEALINGS.get(number), Set.of());
        }
        return switch (number) {
            case 3 -> STANDARD;
            case EVF_REPLAYED, 2 -> PRACTICE;

            default -> throw FormatException.of("otherRules", number);
        };
    }

    /** A dealing that has no number of its own gets that of a safe start with the same rule for guesses. */
    public static int evfNumber(Replay replay) {
        if (replay.practice()) {
            return EVF_REPLAYED;
        }
        Guesses guesses = replay.dealing().guesses();
        return numberOf(replay.dealing().plain().with(guesses))
                .or(() -> numberOf(Dealing.SAFE.with(guesses)))
                .orElseThrow();
    }

    private static Optional<Integer> numberOf(Dealing dealing) {
        return EVF_DEALINGS.entrySet().stream()
                .filter(mode -> mode.getValue().equals(dealing))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Takes the text of {@link Dealing#encode}, or an empty one for no change. */
    public Mode withDealing(String text) {
        return text.isEmpty() ? this : new Mode(Dealing.decode(text), practiceReasons);
    }

    public Mode asPractice(PracticeReason reason) {
        return new Mode(dealing, Set.of(reason));
    }
}
