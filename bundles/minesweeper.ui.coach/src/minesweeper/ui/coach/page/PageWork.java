package minesweeper.ui.coach.page;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Query;
import org.eclipse.ui.IWorkbenchPage;

/** A page's slow work on the store. It shows its progress, can be stopped, and gives way to later work. */
public final class PageWork {
    private static final Texts TEXTS = Texts.of(PageWork.class);

    public interface Task<T> {
        T run(GameStore store, TaskProgress progress) throws StoreException;
    }

    private final Rows rows;
    private final Query query;
    private Optional<Object> underWay = Optional.empty();

    public PageWork(Rows rows, IWorkbenchPage page) {
        this.rows = rows;
        query = Services.of(page).storage().query(rows);
    }

    /** Runs a task, and replaces the rows by those that an action makes of its answer. */
    public <T> void run(String words, Task<T> task, Consumer<T> fill) {
        Optional<Object> mine = Optional.of(new Object());
        underWay = mine;
        DoubleConsumer shares = rows.showProgress(
                words,
                () -> underWay.equals(mine),
                () -> end(() -> {
                    query.cancel();
                    rows.links(List.of(new Rows.Action(TEXTS.get("goOn"), () -> run(words, task, fill))));
                }));
        query.runCancellable(
                cancelled -> store -> task.run(store, progress(shares, cancelled)),
                answer -> end(() -> fill.accept(answer)),
                fault -> end(() -> rows.label(fault)));
    }

    private void end(Runnable filler) {
        underWay = Optional.empty();
        rows.replace(filler);
    }

    private static TaskProgress progress(DoubleConsumer shares, BooleanSupplier cancelled) {
        return new TaskProgress() {
            @Override
            public void report(int done, int total) {
                shares.accept((double) done / Math.max(1, total));
            }

            @Override
            public boolean isCancelled() {
                return cancelled.getAsBoolean();
            }
        };
    }
}
