package minesweeper.engine.play;

/**
 * What one input amounted to.
 *
 * @param cell the cell acted on, or {@link Game#NO_CELL}
 * @param changed a cell was opened or a mark changed
 * @param effective it counts towards {@link Clicks#effective()}
 */
public record Move(Action action, int cell, boolean changed, boolean effective) {
    public static final Move NONE = new Move(Action.NONE, Game.NO_CELL, false, false);

    /** The community's three actions, and ours. */
    public enum Action {
        NONE,
        LEFT,
        RIGHT,
        CHORD,
        /** A right press that flagged the cell under a held left button. It counts as a right click. */
        TAKE_BACK
    }
}
