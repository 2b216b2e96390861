package minesweeper.ui.board.canvas;

/**
 * Turns a wheel's events into steps. A notch comes as one event of three lines, but a trackpad sends a stream of tiny
 * moves, each of which SWT on macOS rounds up to a whole line.
 */
final class WheelSteps {
    private static final int NOTCH = 3;
    private static final int PAUSE_MS = 150;

    private final int linesPerStep;
    private long lastMs;
    private int direction;
    private int gathered;

    /** @param linesPerStep how many lines of a stream make one step */
    WheelSteps(int linesPerStep) {
        this.linesPerStep = linesPerStep;
    }

    /** Returns the steps that an event of so many lines is worth, with their sign. */
    int of(int lines, long nowMs) {
        if (lines == 0) {
            return 0;
        }
        boolean inStream = Integer.signum(lines) == direction && nowMs - lastMs < PAUSE_MS;
        direction = Integer.signum(lines);
        lastMs = nowMs;
        if (!inStream || lines % NOTCH == 0 && gathered == 0) {
            gathered = 0;
            return lines;
        }
        gathered += lines;
        int steps = gathered / linesPerStep;
        gathered %= linesPerStep;
        return steps;
    }
}
