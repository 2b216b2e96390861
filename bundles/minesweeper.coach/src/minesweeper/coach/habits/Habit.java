package minesweeper.coach.habits;

import java.util.Locale;
import minesweeper.coach.time.Part;
import minesweeper.engine.text.Texts;

/** A way of losing time that a player can change. The last three lose whole games. */
public enum Habit {
    SLOW_HAND(Part.CLEARING),
    MISSED_CHORDS(Part.CLEARING),
    UNUSED_FLAGS(Part.FLAGGING),
    SPENT_CHORDS(Part.WASTED),
    EARLY_CHORDS(Part.WASTED),
    IDLE_CLICKS(Part.WASTED),
    FLAG_CHANGES(Part.WASTED),
    /** Stopping while an easy move is beside the pointer. */
    EASY_PAUSES(Part.PAUSES),
    PATTERN_PAUSES(Part.PAUSES),
    /** Stopping where nothing near can be proved by one number, before a guess or a move a little way off. */
    STUCK_PAUSES(Part.PAUSES),
    /** Going back for a few easy cells that the pointer had passed. */
    LEFT_BEHIND(Part.JUMPS),
    /** Taking long to find the next place to play. */
    SEARCHING(Part.JUMPS),
    HUNTING(Part.HUNTING),
    SLIPS(Part.WASTED),
    NEEDLESS_GUESSES(Part.WASTED),
    WRONG_FLAGS(Part.WASTED);

    private static final Texts TEXTS = Texts.of(Habit.class);

    private final Part part;

    Habit(Part part) {
        this.part = part;
    }

    /** Returns the part in which most of its time lies. */
    public Part part() {
        return part;
    }

    public boolean losesGames() {
        return compareTo(SLIPS) >= 0;
    }

    /** Returns the name for programs. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String label() {
        return TEXTS.get("habit." + id());
    }

    /** Returns a sentence on what to do instead. */
    public String advice() {
        return TEXTS.get("habit." + id() + ".advice");
    }
}
