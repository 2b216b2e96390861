package minesweeper.ui.learning.journey;

import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.journey.JourneyProgress;
import minesweeper.teaching.journey.Milestone;
import minesweeper.teaching.journey.Score;
import minesweeper.teaching.journey.Stage;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Query;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.swt.widgets.Widget;

/** The player's progress on the journey, kept in step with the database for as long as a widget lives. */
final class StoredJourney {
    private final Services services;
    private final Query query;
    private final Consumer<JourneyProgress> changed;
    private JourneyProgress progress = JourneyProgress.NONE;
    private Runnable waiting = () -> {};
    private boolean reading = true;

    StoredJourney(Widget owner, Services services, Consumer<JourneyProgress> changed) {
        this.services = services;
        this.changed = changed;
        Storage storage = services.storage();
        query = storage.query(owner);
        storage.listen(owner, new Storage.Listener() {
            @Override
            public void gamesChanged() {
                read();
            }

            @Override
            public void progressChanged() {
                read();
            }
        });
        storage.whenPrepared(owner, this::read);
    }

    JourneyProgress progress() {
        return progress;
    }

    /** Runs an action now, or once the reading that is under way is over. Only the latest action waits. */
    void whenRead(Runnable action) {
        waiting = action;
        if (!reading) {
            runWaiting();
        }
    }

    /** Stores a result if it is the best so far, and tells all who show progress. */
    void add(Stage stage, Score score) {
        List<ProgressRecord> records = progress.recordsOf(stage, score, Instant.now());
        if (!records.isEmpty()) {
            services.storage().addProgress(records, () -> {});
            progress = progress.with(records);
            changed.accept(progress);
            services.storage().fireProgressChanged();
        }
    }

    private void read() {
        reading = true;
        query.run(
                store -> JourneyProgress.of(
                        services.storage().progress(store, JourneyProgress.KINDS), Milestone.reachedIn(store)),
                fresh -> {
                    progress = fresh;
                    changed.accept(fresh);
                    runWaiting();
                },
                failure -> {
                    services.writeFaults().failedOnce(failure);
                    runWaiting();
                });
    }

    private void runWaiting() {
        Runnable action = waiting;
        waiting = () -> {};
        reading = false;
        action.run();
    }
}
