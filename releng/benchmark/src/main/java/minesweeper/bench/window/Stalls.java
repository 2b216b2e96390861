package minesweeper.bench.window;

import java.nio.file.Path;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Program;
import minesweeper.bench.harness.Program.Line;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Wait;

/** A window on a desktop of its own, which traces how long its UI thread is held. */
record Stalls(Desktop desktop, Program window) {
    private static final String STALL = "trace stall ";

    /** Outlasts what a key sets off later, such as saving the tab. */
    private static final int SETTLE_MS = 2000;

    /** Something that is done to the window, and waited for. */
    interface Deed {
        void run() throws Exception;
    }

    static Stalls open(Lab lab, Path file) throws Exception {
        Desktop desktop = lab.newDesktop();
        ProcessBuilder command = Lab.window(desktop, lab.newFolder(), file.toString());
        command.environment().put("MINESWEEPER_JAVA_OPTS", "-Dminesweeper.heartbeat=true");
        return new Stalls(desktop, lab.start(command));
    }

    /** Returns the longest hold in milliseconds, during a deed and just after it. */
    double longestDuring(Deed deed) throws Exception {
        settle();
        int before = window.lines(STALL).size();
        deed.run();
        settle();
        return window.lines(STALL).stream()
                .skip(before)
                .mapToDouble(Line::tracedMillis)
                .max()
                .orElseThrow();
    }

    /** A hold is traced only once it is over. */
    void settle() throws Exception {
        Thread.sleep(SETTLE_MS);
        int seen = window.lines(STALL).size();
        Wait.until("a heartbeat", () -> window.lines(STALL).size(), beats -> beats > seen);
    }
}
