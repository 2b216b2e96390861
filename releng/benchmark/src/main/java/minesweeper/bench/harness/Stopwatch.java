package minesweeper.bench.harness;

import java.util.concurrent.Callable;
import minesweeper.e2e.driver.Outcome;

/** Elapsed times, in milliseconds. */
public final class Stopwatch {
    private Stopwatch() {}

    public static double time(Callable<?> work) throws Exception {
        long start = System.nanoTime();
        work.call();
        return between(start, System.nanoTime());
    }

    /** Times a program that must succeed. */
    public static double time(ProcessBuilder program) throws Exception {
        return time(() -> Outcome.output(program));
    }

    public static double between(long startNanos, long endNanos) {
        return (endNanos - startNanos) / 1e6;
    }
}
