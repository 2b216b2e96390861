package minesweeper.ui.learning.trainer;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.clearing.RoundScore;
import minesweeper.teaching.drills.OwnPosition;
import minesweeper.teaching.drills.Repertoire;
import minesweeper.teaching.drills.Result;
import minesweeper.teaching.drills.Sprint;
import minesweeper.teaching.drills.TrainingLog;
import minesweeper.teaching.progress.LessonsDone;
import minesweeper.teaching.progress.OwnAnswers;
import minesweeper.teaching.progress.RoundHistory;
import minesweeper.teaching.progress.TrainerHistory;
import minesweeper.ui.learning.exercise.StoredProgress;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.Trace;
import org.eclipse.swt.widgets.Widget;

/** The player's answers, sprints and rounds, and what they add up to. */
final class TrainerProgress {
    private static final List<String> KINDS = Stream.concat(
                    TrainerHistory.KINDS.stream(), Stream.of(RoundHistory.KIND, OwnAnswers.KIND))
            .toList();

    private record Sums(TrainerHistory history, RoundHistory rounds, OwnAnswers own) {
        Sums(List<ProgressRecord> records) {
            this(new TrainerHistory(records), new RoundHistory(records), new OwnAnswers(records));
        }
    }

    private final StoredProgress<Sums> stored;
    private final StoredProgress<LessonsDone> storedLessons;
    private LessonsDone lessons = LessonsDone.NONE;
    private Sums sums = new Sums(List.of());

    /** @param onRead runs when the log has been read from the database, at first and after a restore */
    TrainerProgress(Widget owner, Services services, Runnable onRead) {
        storedLessons = new StoredProgress<>(
                owner, services, List.of(LessonsDone.KIND), LessonsDone::of, read -> lessons = read);
        stored = new StoredProgress<>(owner, services, KINDS, Sums::new, read -> {
            sums = read;
            onRead.run();
            Trace.line("trainer answers=" + log().rating().answers() + " rating="
                    + log().rating().rounded());
        });
    }

    TrainingLog log() {
        return sums.history.log();
    }

    RoundHistory rounds() {
        return sums.rounds;
    }

    OwnAnswers ownAnswers() {
        return sums.own;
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

    void add(RoundScore score) {
        add(RoundHistory.recordOf(score, Instant.now()));
    }

    void add(OwnPosition position, Result result) {
        add(OwnAnswers.recordOf(position, result, Instant.now()));
    }

    private void add(ProgressRecord record) {
        sums.history.add(record);
        sums.rounds.add(record);
        sums.own.add(record);
        stored.add(record);
    }
}
