package minesweeper.ui.board.editor;

import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;

/** Reports the active board whenever it is another one, or holds another game. */
final class ActiveBoardTracker implements IPartListener2, BoardTab.Listener {
    private final IWorkbenchPage page;
    private final Consumer<Optional<BoardTab>> listener;
    private Optional<BoardTab> current = Optional.empty();

    ActiveBoardTracker(IWorkbenchPage page, Consumer<Optional<BoardTab>> listener) {
        this.page = page;
        this.listener = listener;
        page.addPartListener(this);
        change(Boards.active(page));
    }

    void stop() {
        page.removePartListener(this);
        current.ifPresent(tab -> tab.removeListener(this));
    }

    @Override
    @NonNullByDefault({})
    public void partActivated(IWorkbenchPartReference part) {
        update(Boards.active(page));
    }

    @Override
    @NonNullByDefault({})
    public void partBroughtToTop(IWorkbenchPartReference part) {
        update(Boards.active(page));
    }

    @Override
    @NonNullByDefault({})
    public void partInputChanged(IWorkbenchPartReference part) {
        update(Boards.active(page));
    }

    @Override
    @NonNullByDefault({})
    public void partClosed(IWorkbenchPartReference part) {
        if (Boards.tabOf(part.getPart(false)).equals(current)) {
            update(Optional.empty());
        }
    }

    @Override
    public void gameReplaced() {
        listener.accept(current);
    }

    private void update(Optional<BoardTab> active) {
        if (!active.equals(current)) {
            change(active);
        }
    }

    private void change(Optional<BoardTab> active) {
        current.ifPresent(tab -> tab.removeListener(this));
        current = active;
        current.ifPresent(tab -> tab.addListener(this));
        listener.accept(current);
    }
}
