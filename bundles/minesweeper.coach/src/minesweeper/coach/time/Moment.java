package minesweeper.coach.time;

/**
 * When and where a click was made.
 *
 * @param timeMs what the clock showed
 * @param inputIndex the input that made the move, which for a mouse is mostly the release
 * @param pressIndex playing this many inputs shows the board before the button went down
 */
public record Moment(long timeMs, int inputIndex, int pressIndex, int cell) {
    /** Players scatter their first clicks to find an opening, faster than they could read the numbers. */
    private static final long OPENING_MS = 1500;

    public boolean isOpening() {
        return timeMs <= OPENING_MS;
    }

    public Moment at(int other) {
        return new Moment(timeMs, inputIndex, pressIndex, other);
    }
}
