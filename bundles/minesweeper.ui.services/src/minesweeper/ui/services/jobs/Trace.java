package minesweeper.ui.services.jobs;

/** The lines that end-to-end tests and benchmarks read on standard error. */
public final class Trace {
    public static final boolean ON = "1".equals(System.getenv("MINESWEEPER_TRACE"));

    private Trace() {}

    public static void line(String text) {
        if (ON) {
            System.err.println("trace " + text.replace('\n', ' '));
        }
    }
}
