package minesweeper.ui.services.jobs;

import org.eclipse.swt.widgets.Display;

/** For the benchmark: traces, ten times a second, the longest that the UI thread has kept a quick timer waiting. */
public final class Heartbeat {
    private static final int BEAT_MS = 2;
    private static final long REPORT_NANOS = 100_000_000;

    private final UiTimer timer = new UiTimer(Display.getCurrent(), this::beat);
    private long lastBeat = System.nanoTime();
    private long lastReport = lastBeat;
    private long longest;

    private Heartbeat() {}

    /** To be called on the UI thread. */
    public static void start() {
        new Heartbeat().beat();
    }

    private void beat() {
        long now = System.nanoTime();
        longest = Math.max(longest, now - lastBeat);
        lastBeat = now;
        if (now - lastReport >= REPORT_NANOS) {
            Trace.line("stall micros=" + longest / 1000);
            lastReport = now;
            longest = 0;
        }
        timer.start(BEAT_MS);
    }
}
