package minesweeper.launcher.failure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FailureBoxTest {
    private static final long PID = 500;

    @Test
    void aDesktopIsKnownByWhereItSendsErrorsOrByItsNamingThisProcess() {
        assertTrue(FailureBox.isDesktop("/dev/null", Map.of(), PID));
        assertTrue(FailureBox.isDesktop("/home/a/.xsession-errors", Map.of(), PID));
        assertTrue(FailureBox.isDesktop("socket:[77]", Map.of("JOURNAL_STREAM", "8:77"), PID));
        assertTrue(FailureBox.isDesktop("/dev/tty1", Map.of("GIO_LAUNCHED_DESKTOP_FILE_PID", "500"), PID));
    }

    @Test
    void whatATerminalInheritedFromTheDesktopDoesNotCount() {
        Map<String, String> inherited = Map.of("JOURNAL_STREAM", "8:77", "GIO_LAUNCHED_DESKTOP_FILE_PID", "499");
        for (String errors : List.of("/dev/pts/0", "pipe:[77]", "socket:[78]", "/tmp/errors.txt")) {
            assertFalse(FailureBox.isDesktop(errors, inherited, PID), errors);
        }
    }

    @Test
    void theBoxGetsTheLastMessagesWithoutStackFrames() throws IOException {
        var passedOn = new ByteArrayOutputStream();
        String written = "noise\n".repeat(20) + "无法启动\r\n\tat Main.main\n\n";
        try (var errors = new ErrorOutput(new PrintStream(passedOn), StandardCharsets.UTF_8)) {
            errors.write(written.getBytes(StandardCharsets.UTF_8));
            assertEquals("noise\n".repeat(11) + "无法启动", errors.lastLines());
        }
        assertEquals(written, passedOn.toString(StandardCharsets.UTF_8));
    }
}
