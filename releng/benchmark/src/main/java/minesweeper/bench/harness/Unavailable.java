package minesweeper.bench.harness;

/** A peer or its data is not on this machine, so a benchmark is skipped. */
public final class Unavailable extends Exception {
    private static final long serialVersionUID = 1;

    public Unavailable(String reason) {
        super(reason);
    }
}
