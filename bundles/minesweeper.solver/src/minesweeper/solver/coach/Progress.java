package minesweeper.solver.coach;

/** Is told, on the working thread and very often, how many of a game's inputs have been reviewed. */
@FunctionalInterface
public interface Progress {
    Progress IGNORED = (done, total) -> {};

    void report(int done, int total);
}
