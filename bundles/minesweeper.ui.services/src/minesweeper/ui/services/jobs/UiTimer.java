package minesweeper.ui.services.jobs;

import org.eclipse.swt.widgets.Display;

/** An action that runs on the UI thread after a delay. Asking again while it waits does not put it off. */
public final class UiTimer {
    private final Display display;
    private final Runnable expire;
    private boolean waiting;

    public UiTimer(Display display, Runnable action) {
        this.display = display;
        expire = () -> {
            waiting = false;
            action.run();
        };
    }

    public void start(int delayMs) {
        if (!waiting) {
            waiting = true;
            display.timerExec(delayMs, expire);
        }
    }

    public void cancel() {
        waiting = false;
        display.timerExec(-1, expire);
    }

    public boolean isWaiting() {
        return waiting;
    }
}
