package minesweeper.ui.learning.journey;

import minesweeper.ui.board.editor.BoardEditor;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Shows the journey's next stage. */
public final class JourneyHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        boolean fromGame = window.getActivePage().getActivePart() instanceof BoardEditor;
        JourneyEditor.open(window.getActivePage())
                .ifPresent(fromGame ? JourneyTab::resumeAfterGame : JourneyTab::resume);
        JourneyView.reveal(window.getActivePage());
    }
}
