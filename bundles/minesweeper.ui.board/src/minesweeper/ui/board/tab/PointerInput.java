package minesweeper.ui.board.tab;

import java.util.HashMap;
import java.util.Map;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Status;
import minesweeper.session.GameSession;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.canvas.Viewport;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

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
            Listener listener = event -> {
                trace.inputBegins(System.nanoTime());
                tab.session().filter(any -> isOurs(event)).ifPresent(session -> translate(session, event));
                trace.inputEnds();
            };
            canvas.addListener(type, listener);
            // A control keeps the mouse from a press to the last release, wherever the pointer goes meanwhile.
            tab.panel().surround().forEach(control -> control.addListener(type, listener));
            tab.panel().face().addListener(type, listener);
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

    /** Beside the cells, only what follows a press is play. The face has the left button to itself. */
    private boolean isOurs(Event event) {
        if (event.widget == canvas || !held.isEmpty()) {
            return true;
        }
        boolean pressesFace =
                event.widget == tab.panel().face() && (event.button == 1 || (event.stateMask & SWT.BUTTON1) != 0);
        return event.type == SWT.MouseDown && !pressesFace;
    }

    private void translate(GameSession session, Event event) {
        if (event.type == SWT.MouseDown
                && event.button <= 3
                && held.isEmpty()
                && session.asksForNextGame(event.button == 2)) {
            tab.newGame();
            return;
        }
        Point at = onBoard(session.game(), onCanvas(event));
        InputKind kind = InputKind.MOVE;
        if (event.type == SWT.MouseDown && event.button <= 3) {
            kind = press(session, event);
        } else if (event.type == SWT.MouseUp) {
            Role role = held.remove(event.button);
            kind = role == null ? kind : role.up;
        }
        if (kind != InputKind.MOVE || !at.equals(last)) {
            last = at;
            session.input(kind, at.x, at.y);
        }
    }

    private InputKind press(GameSession session, Event event) {
        if (held.containsKey(event.button)) {
            letGo();
        }
        Role role = session.isPaused() || held.containsValue(Role.RESUME) ? Role.RESUME : role(session.game(), event);
        held.put(event.button, role);
        if (session.isPaused()) {
            session.resume();
        }
        return role.down;
    }

    private Role role(Game game, Event event) {
        if (event.button == 2) {
            return Role.MIDDLE;
        }
        boolean controlClick = Util.isMac() && (event.stateMask & SWT.CTRL) != 0;
        boolean primary = (event.button == 1 && !controlClick)
                != tab.services().settings().isOn(Settings.SWAP_BUTTONS);
        if (primary && (event.stateMask & SWT.SHIFT) != 0) {
            return Role.SHIFT_LEFT;
        }
        // The first click opens in flag mode too, since there is nothing to flag yet.
        Settings settings = tab.services().settings();
        if (settings.isOn(Settings.FLAG_MODE) && !settings.isOn(Settings.NO_FLAGS) && game.status() != Status.FRESH) {
            return flagModeRole(game, event, primary);
        }
        return primary ? Role.LEFT : Role.RIGHT;
    }

    private Role flagModeRole(Game game, Event event, boolean primary) {
        if (!primary) {
            return Role.LEFT;
        }
        Point at = onCanvas(event);
        int cell = canvas.viewport().cellAt(at.x, at.y);
        return cell != Game.NO_CELL && game.cover(cell) == Cover.OPEN && held.isEmpty() ? Role.MIDDLE : Role.RIGHT;
    }

    private void letGo() {
        held.clear();
        tab.session().ifPresent(GameSession::releaseButtons);
    }

    private Point onCanvas(Event event) {
        return event.widget == canvas
                ? new Point(event.x, event.y)
                : event.display.map((Control) event.widget, canvas, event.x, event.y);
    }

    /** Returns a place on the canvas in the game's pixels. A cell that has scrolled out of sight is off the board. */
    private Point onBoard(Game game, Point at) {
        Viewport view = canvas.viewport();
        if (view.scrolls() && view.cellAt(at.x, at.y) == Game.NO_CELL) {
            return new Point(-1, -1);
        }
        return new Point(
                Math.floorDiv((at.x - view.left()) * game.cellSize(), view.cellSize()),
                Math.floorDiv((at.y - view.top()) * game.cellSize(), view.cellSize()));
    }
}
