package minesweeper.teaching.progress;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.drills.TrainingLog;

/**
 * A player's standing in the lessons and the trainer, as the window shows it.
 *
 * @param lessons the ids of those done, in the order of the course
 * @param sprint the best score, or 0
 * @param clearing the 3BV a second of the best round, or 0
 */
public record LearningProgress(List<String> lessons, int rating, int sprint, double clearing) {
    /** Of the records that it is worked out from. */
    public static final List<String> KINDS = Stream.concat(
                    Stream.of(LessonsDone.KIND, RoundHistory.KIND), TrainerHistory.KINDS.stream())
            .toList();

    public static LearningProgress of(Collection<ProgressRecord> records) {
        TrainingLog log = new TrainerHistory(records).log();
        return new LearningProgress(
                LessonsDone.of(records).ids(),
                log.rating().rounded(),
                log.bestSprint(),
                new RoundHistory(records).best());
    }
}
