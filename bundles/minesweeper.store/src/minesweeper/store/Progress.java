package minesweeper.store;

/** Follows a long task, and can stop it. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    void report(int done, int total);

    default boolean isCancelled() {
        return false;
    }
}
