package minesweeper.engine.play;

import java.util.Locale;
import java.util.Optional;
import minesweeper.engine.text.Texts;

/** What a rule for {@link Guesses} makes of a click or a chord. */
public enum Ruling {
    /** It was no guess: its cells are proved safe, or one is a proved mine. */
    CERTAIN,
    /** A needless guess, which takes its chance. */
    CHANCE,
    /** Forgiven, since no cell was provably safe. */
    FORCED,
    /** Forgiven, since nothing else could ever settle its region. */
    SEALED,
    /** Forgiven, although it was needless. */
    LUCKY,
    /** A needless guess, which is a mine. */
    PUNISHED,
    /** A chord whose guesses would be forgiven, but cannot all be safe. */
    IMPOSSIBLE,
    /** The layouts could not be counted, so it takes its chance. */
    UNCOUNTED;

    private static final Texts TEXTS = Texts.of(Ruling.class);

    public boolean forgives() {
        return this == FORCED || this == SEALED || this == LUCKY;
    }

    /** Tells the player what was done and why, unless the move went as in any game. */
    public Optional<String> explanation() {
        return this == CERTAIN || this == CHANCE
                ? Optional.empty()
                : Optional.of(TEXTS.get("ruling." + name().toLowerCase(Locale.ROOT)));
    }
}
