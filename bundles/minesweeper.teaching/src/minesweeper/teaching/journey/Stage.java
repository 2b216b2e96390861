package minesweeper.teaching.journey;

/** A stop on the journey's map. */
public sealed interface Stage permits LessonZero, LessonStage, Puzzle, Milestone {
    /** Returns the name under which results are stored, which never changes. */
    String id();

    /** Returns a few words, which fit beside the stage on the map. */
    String title();

    /** Returns a sentence that says what the player will do. */
    String summary();
}
