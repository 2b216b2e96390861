package minesweeper.ui.coach;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.session.Challenge;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Query;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPage;

/**
 * Reports the game that the player turns to: a replay, a game that has ended, or one selected in the history. A game under
 * way is never reported, since its review would give away wrong flags.
 */
final class GameFollower implements BoardTab.Listener {
    private static final String HISTORY = "minesweeper.view.history";

    interface Listener {
        void turnedTo(Replay game, Optional<Replay> raced);

        /** Two games were selected in the history. */
        void turnedTo(Replay one, Replay other);
    }

    private final Query selected;
    private final Listener games;
    private Optional<BoardTab> active = Optional.empty();
    private boolean covered;
    private @Nullable ISelection lastSelection;

    GameFollower(IWorkbenchPage page, Widget owner, Listener games) {
        this.games = games;
        selected = Services.of(page).storage().query(owner);
        ISelectionListener selections = (part, selection) -> select(selection);
        // The history may have been used before this view was first shown.
        select(page.getSelection(HISTORY));
        page.addSelectionListener(HISTORY, selections);
        Runnable stopFollowing = Boards.follow(page, this::follow);
        owner.addDisposeListener(event -> {
            page.removeSelectionListener(HISTORY, selections);
            stopFollowing.run();
            follow(Optional.empty());
        });
    }

    /** The history's rows are the ids of stored games. */
    private void select(@Nullable ISelection selection) {
        // The history tells of its old selection again whenever it comes to the front.
        if (Objects.equals(selection, lastSelection)) {
            return;
        }
        lastSelection = selection;
        if (selection instanceof IStructuredSelection rows && rows.getFirstElement() instanceof Long id) {
            if (rows.size() == 1) {
                selected.run(store -> store.load(id), game -> games.turnedTo(game, Optional.empty()));
            } else if (rows.size() == 2 && rows.toArray()[1] instanceof Long other) {
                selected.run(
                        store -> List.of(store.load(id), store.load(other)),
                        both -> games.turnedTo(both.get(0), both.get(1)));
            }
        }
    }

    private void follow(Optional<BoardTab> tab) {
        active.ifPresent(old -> old.removeListener(this));
        active = tab;
        active.ifPresent(fresh -> fresh.addListener(this));
        gameEnded();
    }

    @Override
    public void positionChanged() {
        if (covered && active.filter(BoardTab::isCovered).isEmpty()) {
            gameEnded();
        }
    }

    @Override
    public void gameEnded() {
        covered =
                active.filter(tab -> tab.watch().isPresent() && tab.isCovered()).isPresent();
        active.filter(tab -> tab.watch().isPresent() && !tab.isCovered()
                        || tab.activity().game().status().isOver())
                .flatMap(tab -> tab.activity().replay())
                // The perfect game knows the mines, so all of its moves would be called guesses.
                .filter(replay -> !replay.practiceReasons().contains(PracticeReason.COMPUTED))
                .ifPresent(replay -> games.turnedTo(
                        replay, active.flatMap(tab -> tab.activity().race()).flatMap(Challenge.Race::otherGame)));
    }
}
