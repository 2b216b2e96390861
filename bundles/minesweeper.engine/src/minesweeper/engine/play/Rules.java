package minesweeper.engine.play;

import minesweeper.engine.BoardSize;
import minesweeper.engine.text.Texts;
import minesweeper.engine.text.TypedNumber;

/**
 * The switches that a game starts with.
 *
 * @param winByFlags the game is also won when every mine is flagged and nothing else is
 * @param takeBack a right press while the left is held over a covered cell flags it, instead of starting a chord
 * @param leftClickChords a plain left click on an opened cell is a chord
 * @param timeLimitSeconds when the mines explode, or {@link #NO_LIMIT}
 */
public record Rules(
        boolean questionMarks, boolean winByFlags, boolean takeBack, boolean leftClickChords, int timeLimitSeconds) {
    public static final int NO_LIMIT = 0;
    public static final int MAX_TIME_LIMIT = 99_999;
    public static final Rules CLASSIC = new Rules(true, true, true, false, NO_LIMIT);
    public static final Rules TOURNAMENT = new Rules(false, false, false, false, NO_LIMIT);

    public Rules {
        if (timeLimitSeconds < NO_LIMIT || timeLimitSeconds > MAX_TIME_LIMIT) {
            throw badLimit(String.valueOf(timeLimitSeconds));
        }
    }

    /** Returns 999 seconds for a standard level or a board that fits 30 x 24, and no limit for any other. */
    public static int defaultTimeLimit(BoardSize size) {
        return size.width() <= 30 && size.height() <= 24
                        || size.shape().levels().contains(size)
                ? 999
                : NO_LIMIT;
    }

    /** Reads a time limit as a player typed it, or refuses it with a message for the player. */
    public static int parseTimeLimit(String seconds) {
        return TypedNumber.within(seconds, 1, MAX_TIME_LIMIT).orElseThrow(() -> badLimit(seconds));
    }

    private static IllegalArgumentException badLimit(String seconds) {
        return new IllegalArgumentException(Texts.of(Rules.class).get("timeLimitRange", MAX_TIME_LIMIT, seconds));
    }

    public Rules withQuestionMarks(boolean enabled) {
        return new Rules(enabled, winByFlags, takeBack, leftClickChords, timeLimitSeconds);
    }

    public Rules withTimeLimit(int seconds) {
        return new Rules(questionMarks, winByFlags, takeBack, leftClickChords, seconds);
    }
}
