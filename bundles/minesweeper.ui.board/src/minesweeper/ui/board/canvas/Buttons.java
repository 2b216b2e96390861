package minesweeper.ui.board.canvas;

import minesweeper.engine.play.InputKind;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** What the mouse's buttons are on a board, by the player's preferences. Games and exercises share it. */
public final class Buttons {
    private Buttons() {}

    /**
     * Returns what a press is to the engine.
     *
     * @param mayFlag false until there is something to flag, since the first click opens in flag mode too
     * @param onNumber whether it is on an opened cell, with no other button held
     */
    public static InputKind press(Event event, Settings settings, boolean mayFlag, boolean onNumber) {
        if (event.button == 2) {
            return InputKind.MIDDLE_DOWN;
        }
        boolean primary = isPlainLeft(event) != settings.isOn(Settings.SWAP_BUTTONS);
        if (primary && (event.stateMask & SWT.SHIFT) != 0) {
            return InputKind.SHIFT_LEFT_DOWN;
        }
        boolean flagMode = mayFlag && settings.isFlagMode();
        if (primary != flagMode) {
            return InputKind.LEFT_DOWN;
        }
        return flagMode && onNumber ? InputKind.MIDDLE_DOWN : InputKind.RIGHT_DOWN;
    }

    /** On a Mac, a click with Control is a right click. */
    private static boolean isPlainLeft(Event event) {
        return event.button == 1 && !(Util.isMac() && (event.stateMask & SWT.CTRL) != 0);
    }

    public static InputKind releaseOf(InputKind press) {
        return switch (press) {
            case MIDDLE_DOWN -> InputKind.MIDDLE_UP;
            case RIGHT_DOWN -> InputKind.RIGHT_UP;
            default -> InputKind.LEFT_UP;
        };
    }
}
