package minesweeper.engine.play;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** The time that a live game's inputs carry: it stands still in a pause, and ignores the system's date and time. */
public final class PlayClock {
    private final LongSupplier nanoTime;
    private long bankedNanos;
    private long startedAt;
    private boolean running;

    /** Makes a stopped clock that shows the given time. */
    public PlayClock(LongSupplier nanoTime, long nowMs) {
        this.nanoTime = nanoTime;
        bankedNanos = TimeUnit.MILLISECONDS.toNanos(nowMs);
    }

    public void run() {
        if (!running) {
            startedAt = nanoTime.getAsLong();
            running = true;
        }
    }

    public void stop() {
        bankedNanos = nanos();
        running = false;
    }

    public boolean isRunning() {
        return running;
    }

    public long nowMs() {
        return TimeUnit.NANOSECONDS.toMillis(nanos());
    }

    private long nanos() {
        return bankedNanos + (running ? nanoTime.getAsLong() - startedAt : 0);
    }
}
