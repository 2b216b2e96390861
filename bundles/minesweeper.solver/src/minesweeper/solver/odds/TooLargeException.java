package minesweeper.solver.odds;

/** Unwinds a count that has passed its limit of memory or work. It never leaves this package. */
final class TooLargeException extends RuntimeException {
    TooLargeException() {
        super(null, null, false, false);
    }
}
