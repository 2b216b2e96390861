package minesweeper.engine.stats;

import java.util.OptionalDouble;

/** Something that can be worked out from a game's {@link GameStats}: a {@link Measure}, or a formula over measures. */
public interface Figure {
    /** Returns a short name for the player. */
    String title();

    /** Returns a sentence on what it means. */
    String meaning();

    /** Returns the value, or nothing where it is undefined. */
    OptionalDouble of(GameStats game);

    /** Tells whether it says something about the mines, and so must not be shown before the game is over. */
    boolean isHiddenInPlay();

    /** Tells whether it has a value only if {@link BoardStats#fewest} has one. */
    default boolean needsFewest() {
        return false;
    }

    /** Writes a value for the player. */
    String format(double value);

    /** Writes a game's value for the player, or the given text where it is undefined. */
    default String format(GameStats game, String ifUndefined) {
        OptionalDouble value = of(game);
        return value.isPresent() ? format(value.getAsDouble()) : ifUndefined;
    }
}
