package minesweeper.ui.records;

import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.handlers.HandlerUtil;

/** A command on the games selected in the history or on the hero board. */
public abstract class SelectionHandler extends AbstractHandler {
    protected abstract void execute(IWorkbenchPage page, List<Long> ids);

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPart part = HandlerUtil.getActivePartChecked(event);
        if (part instanceof GameList list && !list.selectedGames().isEmpty()) {
            execute(part.getSite().getPage(), list.selectedGames());
        }
        return null;
    }
}
