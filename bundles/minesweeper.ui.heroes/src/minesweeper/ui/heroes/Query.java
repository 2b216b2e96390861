package minesweeper.ui.heroes;

import java.util.function.Consumer;
import minesweeper.store.GameStore;
import minesweeper.store.StoreException;
import minesweeper.ui.board.settings.Settings;
import minesweeper.ui.board.workbench.Notices;
import minesweeper.ui.board.workbench.Storage;
import minesweeper.ui.board.workbench.UiThread;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;

/** Uses the store in a job and hands the answer to the UI thread, unless a later question has replaced it. */
public final class Query {
    private final Widget owner;
    private int latest;

    /** No answer is given once the owner is disposed. */
    public Query(Widget owner) {
        this.owner = owner;
    }

    public <T> void run(Storage.Work<T> work, Consumer<T> onAnswer) {
        run(work, onAnswer, Notices::show);
    }

    public <T> void run(Storage.Work<T> work, Consumer<T> onAnswer, Consumer<StoreException> onFailure) {
        int number = ++latest;
        Job.createSystem(Messages.reading, (ICoreRunnable) monitor -> {
                    Runnable outcome = attempt(work, onAnswer, onFailure);
                    UiThread.later(owner, () -> {
                        if (number == latest) {
                            outcome.run();
                        }
                    });
                })
                .schedule();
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
