package minesweeper.teaching.journey;

import java.util.List;
import minesweeper.engine.text.Texts;

/**
 * One of a puzzle's three stars.
 *
 * @param rule what it takes, in a few words
 */
public record Star(String rule, State state) {
    /** The wrong moves and hints that the second star allows. */
    private static final int FEW_SLIPS = 2;

    private static final Texts TEXTS = Texts.of(Star.class);

    public enum State {
        IN_REACH,
        WON,
        MISSED
    }

    /** A limit of clicks or time takes the place of the second star, so that a slow player can still go on. */
    static List<Star> of(Puzzle puzzle, boolean over, int reached, int slips) {
        State kept = over ? State.WON : State.IN_REACH;
        Star first = new Star(puzzle.aim().isLimit() ? TEXTS.get("aim.clear") : TEXTS.get("star.goal"), kept);
        Star second = puzzle.aim().isLimit()
                ? new Star(
                        TEXTS.get("star." + puzzle.aim().key(), puzzle.target()),
                        reached <= puzzle.target() ? kept : State.MISSED)
                : new Star(TEXTS.get("star.few", FEW_SLIPS), slips <= FEW_SLIPS ? kept : State.MISSED);
        return List.of(first, second, new Star(TEXTS.get("star.clean"), slips == 0 ? kept : State.MISSED));
    }
}
