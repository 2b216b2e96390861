package minesweeper.ui.records;

import java.util.function.BiConsumer;
import minesweeper.engine.play.Replay;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** Opens stored games in tabs. */
public final class StoredGames {
    private static final Texts TEXTS = Texts.of(StoredGames.class);

    private StoredGames() {}

    public static void watch(IWorkbenchPage page, long id) {
        open(page, id, Boards::watch);
    }

    public static void retry(IWorkbenchPage page, long id) {
        open(page, id, Boards::retry);
    }

    public static void race(IWorkbenchPage page, long id) {
        open(page, id, Boards::race);
    }

    private static void open(IWorkbenchPage page, long id, BiConsumer<IWorkbenchPage, Replay> opener) {
        Shell shell = page.getWorkbenchWindow().getShell();
        Services.of(page)
                .storage()
                .query(shell)
                .run(
                        store -> store.load(id),
                        replay -> opener.accept(page, replay),
                        failure -> FittingMessage.showError(shell, TEXTS.get("cannotOpen"), failure));
    }
}
