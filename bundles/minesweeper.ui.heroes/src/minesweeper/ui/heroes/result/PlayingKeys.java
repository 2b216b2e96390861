package minesweeper.ui.heroes.result;

import java.util.List;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.session.FollowThrough;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/**
 * Waits until the keys that played a game have come to rest. A Space or an F that is still under the finger would
 * otherwise repeat itself into the name, or into an input method.
 */
final class PlayingKeys {
    private static final int LOOK_AGAIN_MS = 40;

    private final Control cells;
    private final FollowThrough followThrough = new FollowThrough(System::nanoTime);
    private boolean held;

    PlayingKeys(Control cells) {
        this.cells = cells;
        cells.addListener(SWT.KeyUp, event -> held = false);
        // Once the focus has gone, the release goes elsewhere.
        cells.addListener(SWT.FocusOut, event -> held = false);
    }

    void gameWon(Game game) {
        List<Input> inputs = game.inputs();
        if (inputs.stream().anyMatch(PlayingKeys::isKey)) {
            followThrough.start();
        }
        held = isKey(inputs.get(inputs.size() - 1));
    }

    /** Runs an action once they rest, which for a game played by mouse is at once, unless its owner has gone. */
    void whenAtRest(Control owner, Runnable action) {
        if (owner.isDisposed()) {
            return;
        }
        if (held || followThrough.isUnderWay()) {
            cells.getDisplay().timerExec(LOOK_AGAIN_MS, () -> whenAtRest(owner, action));
        } else {
            action.run();
        }
    }

    private static boolean isKey(Input input) {
        return input.kind() == InputKind.KEY_OPEN || input.kind() == InputKind.KEY_MARK;
    }
}
