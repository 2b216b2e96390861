package minesweeper.engine.play;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;

/** What becomes of a click on a cell that is not proved safe. The ids are stored, so they never change. */
public enum Guesses {
    /** Every guess takes its chance. */
    REAL,
    /** A forced guess is safe. Any other takes its chance. */
    FAIR,
    /** A forced guess is safe. Any other is a mine. */
    STRICT,
    /** Every guess is safe. */
    LUCKY;

    private static final Texts TEXTS = Texts.of(Guesses.class);

    public static Optional<Guesses> ofId(String id) {
        return Stream.of(values()).filter(guesses -> guesses.id().equals(id)).findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns a few words for the player. */
    public String label() {
        return TEXTS.get("guesses." + id());
    }

    /** Returns a sentence or two on what it does. */
    public String explanation() {
        return TEXTS.get("guesses." + id() + ".explanation");
    }

    /** Returns the rules that a game has with it. Flags cannot win while the mines under them may move. */
    public Rules limit(Rules rules) {
        return this == REAL
                ? rules
                : new Rules(
                        rules.questionMarks(),
                        false,
                        rules.takeBack(),
                        rules.leftClickChords(),
                        rules.timeLimitSeconds());
    }
}
