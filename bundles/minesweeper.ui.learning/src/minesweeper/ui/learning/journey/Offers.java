package minesweeper.ui.learning.journey;

import minesweeper.ui.board.tab.TabTrace;
import minesweeper.ui.learning.exercise.Notes;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.swt.widgets.Button;

/** Puts buttons under a stage's words. */
final class Offers {
    private Offers() {}

    /** @param name says in the trace which button it is */
    static Button add(Notes notes, String name, String label, Runnable action) {
        return traced(notes.addButton(label, action), name);
    }

    static Button traced(Button button, String name) {
        if (Trace.ON) {
            UiThread.later(button, () -> Trace.line("offer " + name + " " + TabTrace.middleOf(button)));
        }
        return button;
    }
}
