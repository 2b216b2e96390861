package minesweeper.ui.learning.exercise;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Query;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.swt.widgets.Widget;

/** A tab's progress records in the database. They are read when the tab opens, and again after a restore. */
public final class StoredProgress<T> {
    private final Services services;
    private final Query query;
    private final List<String> kinds;
    private final Function<List<ProgressRecord>, T> sumUp;
    private final Consumer<T> onRead;
    private Runnable waiting = () -> {};
    private boolean ready;
    private boolean upToDate;

    /**
     * @param sumUp runs in a job, since there may be years of records
     * @param onRead is given a sum that lacks nothing which was {@linkplain #add added}
     */
    public StoredProgress(
            Widget owner,
            Services services,
            List<String> kinds,
            Function<List<ProgressRecord>, T> sumUp,
            Consumer<T> onRead) {
        this.services = services;
        this.kinds = kinds;
        this.sumUp = sumUp;
        this.onRead = onRead;
        Storage storage = services.storage();
        query = storage.query(owner);
        storage.listen(owner, new Storage.Listener() {
            @Override
            public void progressChanged() {
                read();
            }
        });
        storage.whenPrepared(owner, this::read);
    }

    /** Tells whether the first reading is over. One that failed counts, so that the player can go on. */
    public boolean isReady() {
        return ready;
    }

    /** Runs an action now, or else once it {@link #isReady}. Of the actions that wait, only the latest is run. */
    public void whenReady(Runnable action) {
        if (ready) {
            action.run();
        } else {
            waiting = action;
        }
    }

    /** Stores a record. The caller adds it to its own sum. */
    public void add(ProgressRecord record) {
        services.storage().addProgress(record);
        // A reading that is under way may miss the record, and one that failed deserves another try.
        if (!upToDate) {
            read();
        }
    }

    /** Reads the records afresh, since another tab may have added some. */
    public void read() {
        upToDate = false;
        query.run(
                store -> sumUp.apply(services.storage().progress(store, kinds)),
                sum -> {
                    upToDate = true;
                    ready = true;
                    onRead.accept(sum);
                    runWaiting();
                },
                failure -> {
                    services.writeFaults().failedOnce(failure);
                    ready = true;
                    runWaiting();
                });
    }

    private void runWaiting() {
        Runnable action = waiting;
        waiting = () -> {};
        action.run();
    }
}
