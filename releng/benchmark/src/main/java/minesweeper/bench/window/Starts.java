package minesweeper.bench.window;

import java.util.concurrent.Callable;
import minesweeper.bench.harness.Program;
import minesweeper.bench.harness.Samples;
import minesweeper.e2e.driver.Desktop;

/** The times and memory of repeated launches of one window. */
public final class Starts {
    /** Long enough for the work that a window puts off until after its first paint. */
    private static final int SETTLE_MS = 2000;

    private final Callable<Program> launcher;
    private final String firstPaint;
    private final Samples millis = new Samples();
    private final Samples megabytesAtPaint = new Samples();
    private final Samples megabytesAtRest = new Samples();

    /** The text is the start of the line that the window writes at the end of its first paint. */
    public Starts(Callable<Program> launcher, String firstPaint) {
        this.launcher = launcher;
        this.firstPaint = firstPaint;
    }

    /** Launches the windows in turns. The first turn writes their caches, and does not count. */
    public static void measure(Desktop desktop, int turns, Starts... rivals) throws Exception {
        for (Starts rival : rivals) {
            new Starts(rival.launcher, rival.firstPaint).launch(desktop);
        }
        for (int turn = 0; turn < turns; turn++) {
            for (Starts rival : rivals) {
                rival.launch(desktop);
            }
        }
    }

    public double millis() {
        return millis.median();
    }

    double megabytesAtPaint() {
        return megabytesAtPaint.median();
    }

    double megabytesAtRest() {
        return megabytesAtRest.median();
    }

    private void launch(Desktop desktop) throws Exception {
        Program window = launcher.call();
        millis.add(window.millisUntil(firstPaint));
        megabytesAtPaint.add(window.residentMegabytes());
        Thread.sleep(SETTLE_MS);
        megabytesAtRest.add(window.residentMegabytes());
        window.quit(desktop);
    }
}
