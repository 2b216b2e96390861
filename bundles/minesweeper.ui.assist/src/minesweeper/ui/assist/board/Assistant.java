package minesweeper.ui.assist.board;

import java.util.Optional;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;

/** The solver's help, as one tab offers it. */
public interface Assistant {
    /** Shows the numbers that matter, and each time it is asked again, the next step. On a lost game it explains the loss. */
    void hint();

    /** Goes back one step of a hint. */
    void hintBack();

    /** Tells whether the letter just typed for a command only gets a warning, since it may have been a slip. */
    default boolean holdsBack(String commandId) {
        return false;
    }

    boolean showsOdds();

    void toggleOdds();

    /** Returns nothing where no move can be made. */
    Optional<Autoplayer> autoplayer();

    /** Brings the ticks in the menu and the toolbar up to date. */
    static void refreshTicks() {
        ICommandService commands = PlatformUI.getWorkbench().getService(ICommandService.class);
        commands.refreshElements("minesweeper.odds", null);
        commands.refreshElements("minesweeper.autoplay", null);
    }

    /** Refreshes the ticks whenever an editor is activated, until the returned action is run. */
    static Runnable keepTicksRight(IEditorPart editor) {
        IWorkbenchPage page = editor.getSite().getPage();
        IPartListener2 listener = new IPartListener2() {
            @Override
            public void partActivated(@Nullable IWorkbenchPartReference part) {
                if (page.getActivePart() == editor) {
                    UiThread.later(Assistant::refreshTicks);
                }
            }
        };
        page.addPartListener(listener);
        UiThread.later(Assistant::refreshTicks);
        return () -> page.removePartListener(listener);
    }
}
