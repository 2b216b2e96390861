package minesweeper.ui.board.editor;

import java.util.HashMap;
import java.util.Map;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Status;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.canvas.Viewport;
import minesweeper.ui.board.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;

/** Translates the mouse's events into the engine's inputs. What they mean is the engine's business. */
final class PointerInput {
    /** The part that a physical button plays, from its press to its release. */
    private enum Role {
        LEFT(InputKind.LEFT_DOWN, InputKind.LEFT_UP),
        SHIFT_LEFT(InputKind.SHIFT_LEFT_DOWN, InputKind.LEFT_UP),
        RIGHT(InputKind.RIGHT_DOWN, InputKind.RIGHT_UP),
        MIDDLE(InputKind.MIDDLE_DOWN, InputKind.MIDDLE_UP),
        /** Part of the click that ends a pause, which makes no move. */
        RESUME(InputKind.MOVE, InputKind.MOVE);

        final InputKind down;
        final InputKind up;

        Role(InputKind down, InputKind up) {
            this.down = down;
            this.up = up;
        }
    }

    private final BoardTab tab;
    private final BoardCanvas canvas;
    private final Map<Integer, @Nullable Role> held = new HashMap<>();
    private Point last = new Point(-1, -1);

    PointerInput(BoardTab tab, TabTrace trace) {
        this.tab = tab;
        canvas = tab.panel().cells();
        // A double click also arrives as two presses and releases, so it needs no listener.
        for (int type : new int[] {SWT.MouseDown, SWT.MouseUp, SWT.MouseMove}) {
            canvas.addListener(type, event -> {
                trace.inputBegins(System.nanoTime());
                tab.play().ifPresent(play -> translate(play, event));
                trace.inputEnds();
            });
        }
        // Once the focus has gone, the release may never come.
        canvas.addListener(SWT.FocusOut, event -> letGo());
        tab.addListener(new BoardTab.Listener() {
            @Override
            public void gameReplaced() {
                held.clear();
            }
        });
    }

    private void translate(Play play, Event event) {
        Point at = onBoard(play.game(), event);
        InputKind kind = InputKind.MOVE;
        if (event.type == SWT.MouseDown && event.button <= 3) {
            kind = press(play, event);
        } else if (event.type == SWT.MouseUp) {
            Role role = held.remove(event.button);
            kind = role == null ? kind : role.up;
        }
        if (kind != InputKind.MOVE || !at.equals(last)) {
            last = at;
            play.input(kind, at.x, at.y);
        }
    }

    private InputKind press(Play play, Event event) {
        if (held.containsKey(event.button)) {
            letGo();
        }
        Role role = play.isPaused() || held.containsValue(Role.RESUME) ? Role.RESUME : role(play.game(), event);
        held.put(event.button, role);
        if (play.isPaused()) {
            play.togglePause();
        }
        return role.down;
    }

    private Role role(Game game, Event event) {
        if (event.button == 2) {
            return Role.MIDDLE;
        }
        boolean controlClick = Util.isMac() && (event.stateMask & SWT.CTRL) != 0;
        boolean primary = (event.button == 1 && !controlClick) != Settings.isOn(Settings.SWAP_BUTTONS);
        if (primary && (event.stateMask & SWT.SHIFT) != 0) {
            return Role.SHIFT_LEFT;
        }
        // The first click opens in flag mode too, since there is nothing to flag yet.
        if (Settings.isOn(Settings.FLAG_MODE) && game.status() != Status.FRESH) {
            return flagModeRole(game, event, primary);
        }
        return primary ? Role.LEFT : Role.RIGHT;
    }

    private Role flagModeRole(Game game, Event event, boolean primary) {
        if (!primary) {
            return Role.LEFT;
        }
        int cell = canvas.viewport().cellAt(event.x, event.y);
        return cell != Game.NO_CELL && game.cover(cell) == Cover.OPEN && held.isEmpty() ? Role.MIDDLE : Role.RIGHT;
    }

    private void letGo() {
        held.clear();
        tab.play().ifPresent(Play::releaseButtons);
    }

    /** Returns an event's place in the game's pixels. A cell that has scrolled out of sight is off the board. */
    private Point onBoard(Game game, Event event) {
        Viewport view = canvas.viewport();
        if (view.scrolls() && view.cellAt(event.x, event.y) == Game.NO_CELL) {
            return new Point(-1, -1);
        }
        return new Point(
                Math.floorDiv((event.x - view.left()) * game.cellSize(), view.cellSize()),
                Math.floorDiv((event.y - view.top()) * game.cellSize(), view.cellSize()));
    }
}
