package minesweeper.ui.learning.lessons;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;

/** Shows the first lesson that is not yet done. */
public final class LessonsHandler extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        try {
            if (page.openEditor(new LessonsInput(), LessonsEditor.ID) instanceof LessonsEditor editor) {
                editor.resume();
            }
        } catch (PartInitException e) {
            throw new ExecutionException("Cannot open the lessons", e);
        }
        return null;
    }
}
