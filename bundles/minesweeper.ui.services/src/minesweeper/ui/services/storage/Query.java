package minesweeper.ui.services.storage;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import minesweeper.store.StoreException;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.notices.WriteFaults;

/** Uses the store in a job and hands the answer to the UI thread, unless a later question has replaced it. */
public final class Query {
    private final Storage storage;
    private final LatestJob job;
    private final WriteFaults faults;

    Query(Storage storage, LatestJob job, WriteFaults faults) {
        this.storage = storage;
        this.job = job;
        this.faults = faults;
    }

    /** A failure becomes a notice. If a full or read-only folder is to blame, it is the one notice of that. */
    public <T> void run(Storage.Work<T> work, Consumer<T> onAnswer) {
        run(work, onAnswer, faults::failedOnce);
    }

    /** One of the two actions runs, whatever goes wrong. The second is given a text for the player. */
    public <T> void run(Storage.Work<T> work, Consumer<T> onAnswer, Consumer<String> onFailure) {
        runCancellable(cancelled -> work, onAnswer, onFailure);
    }

    /** For long work, which polls whether its answer is still wanted. */
    public <T> void runCancellable(
            Function<BooleanSupplier, Storage.Work<T>> work, Consumer<T> onAnswer, Consumer<String> onFailure) {
        job.run(cancelled -> attempt(work.apply(cancelled), onAnswer, onFailure), Runnable::run, onFailure);
    }

    public void cancel() {
        job.cancel();
    }

    private <T> Runnable attempt(Storage.Work<T> work, Consumer<T> onAnswer, Consumer<String> onFailure) {
        try {
            T answer = storage.use(work);
            return () -> onAnswer.accept(answer);
        } catch (StoreException e) {
            return () -> onFailure.accept(e.getMessage());
        }
    }
}
