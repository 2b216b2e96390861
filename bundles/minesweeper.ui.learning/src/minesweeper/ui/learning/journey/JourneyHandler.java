package minesweeper.ui.learning.journey;

import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Shows the journey's next stage. */
public final class JourneyHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        JourneyEditor.open(window.getActivePage()).ifPresent(JourneyTab::resume);
        JourneyView.reveal(window.getActivePage());
    }
}
