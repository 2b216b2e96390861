package minesweeper.ui.heroes;

import java.util.function.Consumer;
import minesweeper.store.GameStore;
import minesweeper.store.StoreException;
import minesweeper.ui.board.settings.Settings;
import minesweeper.ui.board.workbench.LatestJob;
import minesweeper.ui.board.workbench.Notices;
import minesweeper.ui.board.workbench.Storage;
import org.eclipse.swt.widgets.Widget;

/** Uses the store in a job and hands the answer to the UI thread, unless a later question has replaced it. */
public final class Query {
    private final LatestJob job;

    /** No answer is given once the owner is disposed. */
    public Query(Widget owner) {
        job = new LatestJob(owner);
    }

    public <T> void run(Storage.Work<T> work, Consumer<T> onAnswer) {
        run(work, onAnswer, Notices::show);
    }

    public <T> void run(Storage.Work<T> work, Consumer<T> onAnswer, Consumer<StoreException> onFailure) {
        job.run(cancelled -> attempt(work, onAnswer, onFailure), Runnable::run);
    }

    /** Each job has a connection of its own, so that a long one never holds up the storing of a game. */
    private static <T> Runnable attempt(
            Storage.Work<T> work, Consumer<T> onAnswer, Consumer<StoreException> onFailure) {
        try (GameStore store = GameStore.open(Settings.dataFolder())) {
            try {
                T answer = work.run(store);
                return () -> onAnswer.accept(answer);
            } finally {
                store.takeNotices().forEach(Notices::show);
            }
        } catch (StoreException e) {
            return () -> onFailure.accept(e);
        }
    }
}
