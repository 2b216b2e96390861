package minesweeper.ui.analysis.learn;

import minesweeper.solver.hints.Pattern;
import org.eclipse.ui.IWorkbenchPage;

/** The way into the trainer. */
public final class Trainer {
    private Trainer() {}

    /** Shows the trainer's one tab and starts on a pattern. Guessing has no drill, so it gives the mix of all. */
    public static void open(IWorkbenchPage page, Pattern pattern) {}
}
