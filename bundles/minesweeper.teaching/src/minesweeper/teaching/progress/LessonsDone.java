package minesweeper.teaching.progress;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.drills.Repertoire;
import minesweeper.teaching.lessons.Lesson;

/** The lessons that are done, in the order of the course. */
public record LessonsDone(List<Lesson> lessons) {
    public static final String KIND = "lesson";
    public static final LessonsDone NONE = new LessonsDone(List.of());

    public LessonsDone {
        lessons = lessons.stream().distinct().sorted().toList();
    }

    /** Passes over records of other kinds, and over lessons that only a later version has. */
    public static LessonsDone of(Collection<ProgressRecord> records) {
        List<String> ids = records.stream()
                .filter(record -> record.kind().equals(KIND))
                .map(ProgressRecord::value)
                .toList();
        return new LessonsDone(Arrays.stream(Lesson.values())
                .filter(lesson -> ids.contains(lesson.id()))
                .toList());
    }

    /** The record has no date, so that a lesson is one record however often and wherever it is done. */
    public static ProgressRecord recordOf(String lessonId) {
        return new ProgressRecord(KIND, ProgressRecord.UNDATED, lessonId);
    }

    public List<String> ids() {
        return lessons.stream().map(Lesson::id).toList();
    }

    public boolean isDone(Lesson lesson) {
        return lessons.contains(lesson);
    }

    /** Returns what these lessons have covered. */
    public Repertoire repertoire() {
        return new Repertoire(Lesson.patternsOf(lessons), isDone(Lesson.SUBTRACTING));
    }
}
