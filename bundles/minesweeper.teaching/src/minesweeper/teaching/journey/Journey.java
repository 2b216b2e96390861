package minesweeper.teaching.journey;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All the stages, in the order of the map: the classic road, and then a chapter for each other shape. */
public final class Journey {
    public static final List<Stage> STAGES = Stream.of(Chapter.values())
            .flatMap(chapter -> chapter.stages().stream())
            .toList();

    /** The road from the first click to Expert, which is a whole journey by itself. */
    public static final List<Stage> CLASSIC =
            STAGES.stream().filter(Journey::isClassic).toList();

    private Journey() {}

    public static boolean isClassic(Stage stage) {
        return chapterOf(stage).isClassic();
    }

    /** Returns the 60 of "stage 5 of 60". On the classic road, the shapes are not counted. */
    public static int lengthAt(Stage stage) {
        return (isClassic(stage) ? CLASSIC : STAGES).size();
    }

    /** Returns a stage's place, counted from 1. */
    public static int numberOf(Stage stage) {
        return STAGES.indexOf(stage) + 1;
    }

    public static Chapter chapterOf(Stage stage) {
        return Stream.of(Chapter.values())
                .filter(chapter -> chapter.stages().contains(stage))
                .findFirst()
                .orElseThrow();
    }

    public static Optional<Stage> named(String id) {
        return STAGES.stream().filter(stage -> stage.id().equals(id)).findFirst();
    }

    /** Returns the stage so many places on, or back, unless the journey ends before it. */
    public static Optional<Stage> from(Stage stage, int places) {
        int index = STAGES.indexOf(stage) + places;
        return index < 0 || index >= STAGES.size() ? Optional.empty() : Optional.of(STAGES.get(index));
    }

    /** Returns how many stars some stages have to give. Only puzzles are rated. */
    public static int starsIn(List<Stage> stages) {
        return Score.MOST_STARS
                * (int) stages.stream().filter(Puzzle.class::isInstance).count();
    }
}
