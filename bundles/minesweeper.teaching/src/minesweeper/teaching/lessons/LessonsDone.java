package minesweeper.teaching.lessons;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The lessons that are done. It keeps the ids that it does not know, which a later version may have stored. */
public record LessonsDone(List<String> ids) {
    public static LessonsDone parse(String stored) {
        return new LessonsDone(Arrays.stream(stored.split(","))
                .map(String::strip)
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList());
    }

    public String stored() {
        return String.join(",", ids);
    }

    public boolean isDone(Lesson lesson) {
        return ids.contains(lesson.id());
    }

    public LessonsDone with(Lesson lesson) {
        return parse(stored() + "," + lesson.id());
    }

    public int count() {
        return (int) Arrays.stream(Lesson.values()).filter(this::isDone).count();
    }

    /** Returns the first lesson that is not done, if there is one. */
    public Optional<Lesson> firstOpen() {
        return Arrays.stream(Lesson.values()).filter(lesson -> !isDone(lesson)).findFirst();
    }
}
