package minesweeper.ui.assist.clicks;

import java.lang.ref.WeakReference;
import java.util.Optional;
import minesweeper.clicks.FewestClicks;
import minesweeper.ui.board.editor.BoardEditor;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.ISources;
import org.eclipse.ui.handlers.HandlerUtil;

/** Runs Watch the Perfect Game, for a game that is over or a replay. */
public final class PerfectGameHandler extends AbstractHandler {
    /** Weak, so that it does not keep a closed tab alive. While it is at work, its tab and its job hold it. */
    private WeakReference<@Nullable PerfectGame> latest = new WeakReference<>(null);

    @Override
    public void setEnabled(@Nullable Object context) {
        setBaseEnabled(tab(context).flatMap(PerfectGame::knownMines).isPresent());
    }

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
        PerfectGame earlier = latest.get();
        if (earlier != null) {
            earlier.end();
        }
        tab(event.getApplicationContext())
                .ifPresent(tab -> PerfectGame.knownMines(tab)
                        .ifPresent(mines -> FewestClicks.whyUnsupported(mines.size())
                                .ifPresentOrElse(
                                        tab::say, () -> latest = new WeakReference<>(new PerfectGame(tab, mines)))));
        return null;
    }

    private static Optional<BoardTab> tab(@Nullable Object context) {
        return HandlerUtil.getVariable(context, ISources.ACTIVE_EDITOR_NAME) instanceof BoardEditor board
                ? board.tab()
                : Optional.empty();
    }
}
