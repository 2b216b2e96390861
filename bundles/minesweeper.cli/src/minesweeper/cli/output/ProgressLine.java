package minesweeper.cli.output;

import java.util.concurrent.TimeUnit;
import minesweeper.engine.text.Texts;

/** Tells how far a long run has come, on a terminal only. A short run shows nothing. */
public final class ProgressLine {
    private static final Texts TEXTS = Texts.of(ProgressLine.class);
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(700);
    private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final Terminal terminal;
    private final String messageKey;
    private final long start = System.nanoTime();
    private long due = QUIET_NANOS;

    public ProgressLine(Terminal terminal, String messageKey) {
        this.terminal = terminal;
        this.messageKey = messageKey;
    }

    public void report(long done, long total) {
        if (isDue(done)) {
            long secondsLeft = (long) Math.ceil((System.nanoTime() - start) / 1e9 * (total - done) / done);
            terminal.showProgress(TEXTS.get(messageKey, done, total, secondsLeft));
        }
    }

    /** For work of uneven pace, whose text gives no estimate of the time left. */
    public void reportUneven(long done, long total) {
        if (isDue(done)) {
            terminal.showProgress(TEXTS.get(messageKey, done, total));
        }
    }

    private boolean isDue(long done) {
        long elapsed = System.nanoTime() - start;
        if (elapsed < due || done == 0 || !terminal.isWatched()) {
            return false;
        }
        due = elapsed + INTERVAL_NANOS;
        return true;
    }
}
