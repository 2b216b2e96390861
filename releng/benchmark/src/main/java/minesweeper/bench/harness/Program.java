package minesweeper.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Wait;

/** A running program, and every line that it has written with the moment at which the line arrived. */
public final class Program {
    private static final int PATIENCE_SECONDS = 120;

    /** A line, or what follows its prefix. */
    public record Line(long nanos, String text) {
        /** Returns the time that a trace line ends with, in milliseconds. */
        public double tracedMillis() {
            return Long.parseLong(text.replaceFirst(".*micros=", "")) / 1000.0;
        }
    }

    private final List<Line> lines = Collections.synchronizedList(new ArrayList<>());
    private final long startNanos = System.nanoTime();
    private final Process process;
    private final Thread reader = new Thread(this::read);

    Program(ProcessBuilder command) throws IOException {
        process = command.redirectErrorStream(true).start();
        reader.setDaemon(true);
        reader.start();
    }

    /** Returns the lines so far that start with a prefix. */
    public List<Line> lines(String prefix) {
        return List.copyOf(lines).stream()
                .filter(line -> line.text().startsWith(prefix))
                .map(line -> new Line(line.nanos(), line.text().substring(prefix.length())))
                .toList();
    }

    /** Waits for the first line that starts with a prefix. */
    public Line await(String prefix) throws Exception {
        Wait.until(prefix, () -> !reader.isAlive() || !lines(prefix).isEmpty(), done -> done);
        return lines(prefix).stream().findFirst().orElseThrow(() -> failure("ended before it wrote " + prefix));
    }

    /** Waits for a line, and returns the milliseconds from the launch to it. */
    public double millisUntil(String prefix) throws Exception {
        return Stopwatch.between(startNanos, await(prefix).nanos());
    }

    public double residentMegabytes() throws IOException {
        String line = Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status")).stream()
                .filter(field -> field.startsWith("VmRSS:"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
    }

    public Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Closes a window in order, which lets it write the caches that make its next start warm. */
    public void quit(Desktop desktop) throws Exception {
        desktop.press("ctrl+q");
        awaitSuccess();
    }

    public void awaitSuccess() throws InterruptedException {
        if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) || process.exitValue() != 0) {
            throw failure("did not end well");
        }
        reader.join();
    }

    void kill() throws InterruptedException {
        process.toHandle().destroyForcibly();
        process.waitFor();
    }

    private void read() {
        process.inputReader().lines().forEach(text -> lines.add(new Line(System.nanoTime(), text)));
    }

    private IllegalStateException failure(String what) {
        return new IllegalStateException("The program " + what + ": "
                + lines("").stream().map(Line::text).toList());
    }
}
