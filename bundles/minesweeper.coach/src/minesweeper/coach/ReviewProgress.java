package minesweeper.coach;

/** Is told, on the working thread and very often, how many of a game's inputs have been reviewed. */
@FunctionalInterface
public interface ReviewProgress {
    ReviewProgress IGNORED = (done, total) -> {};

    void report(int done, int total);
}
