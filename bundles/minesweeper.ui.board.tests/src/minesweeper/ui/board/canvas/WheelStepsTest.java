package minesweeper.ui.board.canvas;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WheelStepsTest {
    private final WheelSteps steps = new WheelSteps(4);

    @Test
    void everyNotchCountsInFullHoweverFastTheWheelTurns() {
        assertEquals(-30, turn(-3, 10, 10));
    }

    @Test
    void aTrackpadsStreamMovesAtOnceAndThenByItsDistance() {
        assertEquals(1 + 10, turn(1, 41, 16));
    }

    @Test
    void singleLinesWithPausesBetweenThemAllCount() {
        assertEquals(5, turn(1, 5, 200));
    }

    @Test
    void turningBackAnswersAtOnce() {
        turn(1, 3, 16);
        assertEquals(-1, steps.of(-1, 48));
    }

    private int turn(int lines, int events, int everyMs) {
        return IntStream.range(0, events)
                .map(event -> steps.of(lines, (long) event * everyMs))
                .sum();
    }
}
