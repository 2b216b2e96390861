package minesweeper.solver.odds;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * Work done so far, in steps of some nanoseconds each. Budgets are set in these and never in time, so that every
 * machine gets the same result.
 */
public final class Effort {
    private static final int STEPS_BETWEEN_POLLS = 50_000;

    private final BooleanSupplier cancelled;
    private final long limit;
    private long spent;
    private long nextPoll;

    public Effort(BooleanSupplier cancelled) {
        this(cancelled, Long.MAX_VALUE);
    }

    /** Also counts as cancelled soon after the given number of steps. */
    public Effort(BooleanSupplier cancelled, long limit) {
        this.cancelled = cancelled;
        this.limit = limit;
    }

    /**
     * Records work.
     *
     * @throws CancellationException if the work is cancelled
     */
    public void spend(long steps) {
        spent += steps;
        if (spent >= nextPoll) {
            nextPoll = spent + STEPS_BETWEEN_POLLS;
            if (spent > limit || cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
        }
    }

    public long spent() {
        return spent;
    }
}
