package minesweeper.coach.time;

import java.util.Locale;
import minesweeper.engine.text.Texts;

/** The six parts that all of a game's time is split into. */
public enum Part {
    /** A beat for each left click or chord that opened cells. */
    CLEARING,
    /** A beat for each first flag on a mine. */
    FLAGGING,
    /** A beat for each other click. */
    WASTED,
    /** The time beyond the beat, before a click that is near the last. */
    PAUSES,
    /** The time beyond the beat, before a click elsewhere. */
    JUMPS,
    /** As {@link #JUMPS}, when few safe cells were left. */
    HUNTING;

    private static final Texts TEXTS = Texts.of(Part.class);

    /** Returns the name for programs. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return TEXTS.get("part." + id());
    }

    /** Returns a sentence on what is counted in it. */
    public String meaning() {
        return TEXTS.get("part." + id() + ".meaning");
    }

    /** Tells whether it is the time of the clicks themselves, and not of looking and moving. */
    public boolean isOfTheHand() {
        return compareTo(PAUSES) < 0;
    }
}
