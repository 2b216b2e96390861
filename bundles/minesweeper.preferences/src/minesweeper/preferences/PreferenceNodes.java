package minesweeper.preferences;

/**
 * Where Eclipse keeps the preferences. A backup holds them as one map: all of the game's node, and the player's keys.
 */
public final class PreferenceNodes {
    public static final String GAME = "minesweeper.ui.board";

    /** Eclipse internal: the node in which the binding service keeps the player's keys, and its entry for them. */
    public static final String WORKBENCH = "org.eclipse.ui.workbench";

    public static final String KEY_BINDINGS = "org.eclipse.ui.commands";

    private PreferenceNodes() {}
}
