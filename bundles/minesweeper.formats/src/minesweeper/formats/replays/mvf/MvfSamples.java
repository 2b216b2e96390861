package minesweeper.formats.replays.mvf;

import minesweeper.engine.play.InputKind;
import minesweeper.formats.FormatException;
import minesweeper.formats.replays.ReplayBuilder;

/** Turns Minesweeper Clone's samples of the pointer and buttons into the events that lie between them. */
final class MvfSamples {
    static final int LEFT = 1;
    static final int MIDDLE = 2;
    static final int RIGHT = 4;

    private final ReplayBuilder events = new ReplayBuilder();
    private long timeMs;
    private int buttons;
    private int x = Integer.MIN_VALUE;
    private int y;

    void add(long newTimeMs, int newButtons, int newX, int newY) throws FormatException {
        boolean moved = newX != x || newY != y;
        int pressed = newButtons & ~buttons;
        int released = buttons & ~newButtons;
        timeMs = newTimeMs;
        buttons = newButtons;
        x = newX;
        y = newY;
        addIf(moved, InputKind.MOVE);
        addIf((pressed & LEFT) != 0, InputKind.LEFT_DOWN);
        addIf((pressed & RIGHT) != 0, InputKind.RIGHT_DOWN);
        addIf((pressed & MIDDLE) != 0, InputKind.MIDDLE_DOWN);
        addIf((released & LEFT) != 0, InputKind.LEFT_UP);
        addIf((released & RIGHT) != 0, InputKind.RIGHT_UP);
        addIf((released & MIDDLE) != 0, InputKind.MIDDLE_UP);
    }

    private void addIf(boolean happened, InputKind kind) throws FormatException {
        if (happened) {
            events.add(timeMs, kind, x, y);
        }
    }

    void releaseAll() throws FormatException {
        add(timeMs, 0, x, y);
    }

    long timeMs() {
        return timeMs;
    }

    ReplayBuilder events() {
        return events;
    }
}
