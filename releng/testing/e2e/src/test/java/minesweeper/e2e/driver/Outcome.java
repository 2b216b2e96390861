package minesweeper.e2e.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** What a program that has run to its end left behind. */
public record Outcome(int status, String out, String err) {
    public static Outcome of(ProcessBuilder program) throws Exception {
        Path out = Files.createTempFile("minesweeper", ".out");
        Path err = Files.createTempFile("minesweeper", ".err");
        Process process =
                program.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertTrue(process.waitFor(Wait.PATIENCE.toSeconds(), TimeUnit.SECONDS), program.command() + " hangs");
            return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly().onExit().join();
            Files.delete(out);
            Files.delete(err);
        }
    }

    /** Runs a program that must succeed, and returns its output. */
    public static String output(ProcessBuilder program) throws Exception {
        Outcome outcome = of(program);
        assertEquals(0, outcome.status, program.command() + ": " + outcome.err);
        return outcome.out;
    }
}
