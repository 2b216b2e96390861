package minesweeper.ui.learning.trainer;

import java.util.Optional;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drills;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;

/** The way into the trainer, and the handler of its command. */
public final class Trainer extends WindowHandler {
    /** Shows the trainer's one tab and starts on a pattern. Guessing has no drill, so it gives the mix of all. */
    public static void open(IWorkbenchPage page, Pattern pattern) {
        show(page).ifPresent(tab -> tab.practise(Drills.named(pattern.id())));
    }

    /** Shows the trainer's one tab, ready to clear fragments of real positions against the clock. */
    public static void openClearing(IWorkbenchPage page) {
        show(page).ifPresent(tab -> tab.start(DrillKind.CLEARING));
    }

    /** Shows the trainer's one tab and starts on positions from the player's own pauses and losses. */
    public static void openOwnPositions(IWorkbenchPage page) {
        show(page).ifPresent(tab -> tab.start(DrillKind.OWN));
    }

    @Override
    protected void execute(IWorkbenchWindow window) {
        show(window.getActivePage()).ifPresent(TrainerTab::goOn);
    }

    private static Optional<TrainerTab> show(IWorkbenchPage page) {
        try {
            return page.openEditor(new TrainerInput(), TrainerEditor.ID) instanceof TrainerEditor editor
                    ? editor.tab()
                    : Optional.empty();
        } catch (PartInitException e) {
            throw new IllegalStateException("The trainer is part of this bundle", e);
        }
    }
}
