package minesweeper.ui.board.editor;

/** The whole way that the pointer has come, in a replay or once a game is over. */
public final class MousePath extends PointerTrail {
    @Override
    long since(Activity activity) {
        return activity instanceof Watch || activity.game().status().isOver()
                ? activity.game().startMs()
                : Long.MAX_VALUE;
    }
}
