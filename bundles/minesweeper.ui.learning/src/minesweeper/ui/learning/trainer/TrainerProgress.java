package minesweeper.ui.learning.trainer;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.drills.Repertoire;
import minesweeper.teaching.drills.Result;
import minesweeper.teaching.drills.Sprint;
import minesweeper.teaching.drills.TrainingLog;
import minesweeper.teaching.progress.LessonsDone;
import minesweeper.teaching.progress.TrainerHistory;
import minesweeper.ui.learning.exercise.StoredProgress;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.Trace;
import org.eclipse.swt.widgets.Widget;

/** The player's answers and sprints, and what they add up to. */
final class TrainerProgress {
    private final StoredProgress<TrainerHistory> stored;
    private final StoredProgress<LessonsDone> storedLessons;
    private LessonsDone lessons = LessonsDone.NONE;
    private TrainerHistory history = new TrainerHistory(List.of());

    /** @param onRead runs when the log has been read from the database, at first and after a restore */
    TrainerProgress(Widget owner, Services services, Runnable onRead) {
        storedLessons = new StoredProgress<>(
                owner, services, List.of(LessonsDone.KIND), LessonsDone::of, read -> lessons = read);
        stored = new StoredProgress<>(owner, services, TrainerHistory.KINDS, TrainerHistory::new, read -> {
            history = read;
            onRead.run();
            Trace.line("trainer answers=" + log().rating().answers() + " rating="
                    + log().rating().rounded());
        });
    }

    TrainingLog log() {
        return history.log();
    }

    /** Until it is, the log is that of a new player. */
    boolean isReady() {
        return stored.isReady();
    }

    void whenReady(Runnable action) {
        storedLessons.whenReady(() -> stored.whenReady(action));
    }

    Repertoire learnt() {
        return lessons.repertoire();
    }

    /** The player may have been to a lesson in the meantime. */
    void readLessons() {
        if (storedLessons.isReady()) {
            storedLessons.read();
        }
    }

    void add(Result result) {
        add(TrainerHistory.recordOf(
                result, ZonedDateTime.now(), ThreadLocalRandom.current().nextLong()));
    }

    void add(Sprint sprint) {
        add(TrainerHistory.recordOf(sprint, ZonedDateTime.now()));
    }

    private void add(ProgressRecord record) {
        history.add(record);
        stored.add(record);
    }
}
