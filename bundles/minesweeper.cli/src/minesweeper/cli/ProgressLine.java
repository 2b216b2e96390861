package minesweeper.cli;

import java.util.concurrent.TimeUnit;

/** Tells how far a long run has come, on a terminal only. A short run shows nothing. */
final class ProgressLine {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(700);
    private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final Terminal terminal;
    private final String messageKey;
    private final long start = System.nanoTime();
    private long due = QUIET_NANOS;

    ProgressLine(Terminal terminal, String messageKey) {
        this.terminal = terminal;
        this.messageKey = messageKey;
    }

    void report(long done, long total) {
        long elapsed = System.nanoTime() - start;
        if (elapsed >= due && done > 0 && terminal.isWatched()) {
            due = elapsed + INTERVAL_NANOS;
            long secondsLeft = (long) Math.ceil(elapsed / 1e9 * (total - done) / done);
            terminal.showProgress(Messages.get("progress", Messages.get(messageKey, done, total), secondsLeft));
        }
    }
}
