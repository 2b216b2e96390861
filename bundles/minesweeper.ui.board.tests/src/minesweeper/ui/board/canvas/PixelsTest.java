package minesweeper.ui.board.canvas;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

class PixelsTest {
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int GREY = 0xFF808080;

    @Test
    void enlargingKeepsEdgesSharp() {
        Pixels pair = new Pixels(2, 1, new int[] {BLACK, WHITE});
        assertArrayEquals(
                new int[] {BLACK, BLACK, WHITE, WHITE, BLACK, BLACK, WHITE, WHITE},
                pair.scaledTo(4, 2).argb());
        assertArrayEquals(
                new int[] {BLACK, BLACK, GREY, WHITE, WHITE},
                pair.scaledTo(5, 1).argb());
    }

    @Test
    void shrinkingDropsNoLine() {
        Pixels lined = new Pixels(1, 4, new int[] {BLACK, WHITE, BLACK, BLACK});
        assertArrayEquals(new int[] {GREY, BLACK}, lined.scaledTo(1, 2).argb());
    }
}
