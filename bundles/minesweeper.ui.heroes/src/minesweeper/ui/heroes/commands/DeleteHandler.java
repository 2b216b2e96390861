package minesweeper.ui.heroes.commands;

import java.util.List;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Questions;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.heroes.commands.TaskDialog.Outcome;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** Deletes the selected games, after a question. */
public final class DeleteHandler extends SelectionHandler {
    @Override
    void execute(IWorkbenchPage page, List<Long> ids) {
        Shell shell = page.getWorkbenchWindow().getShell();
        String question = ids.size() == 1
                ? Messages.deleteOneQuestion
                : NLS.bind(Messages.deleteManyQuestion, Wording.count(ids.size()));
        if (Questions.confirm(shell, Messages.deleteTitle, question, Messages.deleteButton)) {
            TaskDialog.run(page.getWorkbenchWindow(), Messages.deleteTitle, (store, progress) -> {
                store.delete(ids, progress);
                return Outcome.SILENT;
            });
        }
    }
}
