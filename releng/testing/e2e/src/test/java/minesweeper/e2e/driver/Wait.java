package minesweeper.e2e.driver;

import static org.junit.jupiter.api.Assertions.fail;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Predicate;

/** Waits for conditions. The patience is for a busy machine: a passing test never uses it up. */
public final class Wait {
    static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("minesweeper.patience", 90));
    private static final int LONGEST_REST_MS = 100;

    private Wait() {}

    /** Looks again and again, and returns the first sight that is accepted. */
    public static <T> T until(String what, Callable<T> look, Predicate<T> accepted) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (int restMs = 2; ; restMs = Math.min(LONGEST_REST_MS, restMs + 2)) {
            T seen = look.call();
            if (accepted.test(seen)) {
                return seen;
            }
            if (System.nanoTime() > deadline) {
                return fail("Waited in vain for " + what + ". Last seen: " + seen);
            }
            Thread.sleep(restMs);
        }
    }

    public static <T> void untilEquals(T expected, Callable<T> look) throws Exception {
        until(String.valueOf(expected), look, expected::equals);
    }
}
