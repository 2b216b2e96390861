package minesweeper.launcher;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class WindowsArgumentsTest {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    @Test
    void lettersThatTheCodePageLacksComeBack() {
        String[] lossy = {"convert", "C:\\my games\\??.avf", "ab.evf", "--name=? b"};
        assertArrayEquals(
                new String[] {"convert", "C:\\my games\\扫雷.avf", "录像.evf", "--name=雷 b"},
                WindowsArguments.restore(lossy, "convert  \"C:\\my games\\扫雷.avf\" 录像.evf --name=\"雷 b\"", WESTERN));
    }

    @Test
    void argumentsThatLostNothingKeepTheirExpandedWildcards() {
        String[] expanded = {"stats", "é1.avf", "é2.avf"};
        assertArrayEquals(expanded, WindowsArguments.restore(expanded, "stats é*.avf", WESTERN));
    }
}
