package minesweeper.teaching.drills;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import minesweeper.engine.play.PlayClock;

/** A sitting at the trainer: the position in hand, its clock, and the sprint if one is under way. */
public final class Training {
    public enum Phase {
        /** No position is in hand. */
        WAITING,
        ASKING,
        /** The position is out of sight, and no clock runs. */
        PAUSED,
        ANSWERED
    }

    private final LongSupplier nanoTime;
    private Optional<DrillAttempt> attempt = Optional.empty();
    private Optional<Sprint> sprint = Optional.empty();
    private PlayClock clock;
    private PlayClock sprintClock;
    private Phase phase = Phase.WAITING;
    private final List<Miss> misses = new ArrayList<>();

    public Training(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        clock = new PlayClock(nanoTime, 0);
        sprintClock = new PlayClock(nanoTime, 0);
    }

    public Phase phase() {
        return phase;
    }

    public Optional<DrillAttempt> attempt() {
        return attempt;
    }

    public Optional<Sprint> sprint() {
        return sprint;
    }

    /** Returns the time spent on the position, or what is left of the sprint. */
    public long clockMs() {
        return sprint.isPresent() ? sprint.get().leftMs(sprintClock.nowMs()) : clock.nowMs();
    }

    /** Starts the clock, since the position is about to appear. */
    public void ask(DrillAttempt fresh) {
        attempt = Optional.of(fresh);
        clock = new PlayClock(nanoTime, 0);
        run();
    }

    /** Makes a move, and returns the result if that was the answer. */
    public Optional<Result> play(Consumer<DrillAttempt> move) {
        if (phase != Phase.ASKING || isOutOfTime()) {
            return Optional.empty();
        }
        DrillAttempt current = attempt.orElseThrow();
        move.accept(current);
        if (current.verdict() == DrillAttempt.Verdict.UNDECIDED) {
            return Optional.empty();
        }
        clock.stop();
        phase = Phase.ANSWERED;
        Result result = current.result(clock.nowMs());
        count(result.right());
        return Optional.of(result);
    }

    /** Drops the position. Leaving it unanswered is free, except in a sprint. */
    public void putAway() {
        if (phase == Phase.ASKING || phase == Phase.PAUSED) {
            count(false);
        }
        clock.stop();
        attempt = Optional.empty();
        phase = Phase.WAITING;
    }

    /** Stops the clocks until the next position, or until {@link #resume} if one is being asked. */
    public void pause() {
        clock.stop();
        sprintClock.stop();
        phase = phase == Phase.ASKING ? Phase.PAUSED : phase;
    }

    public void resume() {
        if (phase == Phase.PAUSED) {
            run();
        }
    }

    /** Its three minutes begin with its first position. */
    public void startSprint() {
        putAway();
        sprint = Optional.of(Sprint.START);
        misses.clear();
        sprintClock = new PlayClock(nanoTime, 0);
    }

    public boolean isOutOfTime() {
        return sprint.isPresent() && clockMs() == 0;
    }

    public Sprint endSprint() {
        Sprint ended = sprint.orElseThrow();
        sprint = Optional.empty();
        putAway();
        clock = new PlayClock(nanoTime, 0);
        return ended;
    }

    /** Returns the positions that the latest sprint missed or skipped. The one in hand at its end is neither. */
    public List<Miss> misses() {
        return List.copyOf(misses);
    }

    private void count(boolean right) {
        if (sprint.isPresent() && !right) {
            misses.add(attempt.orElseThrow().miss());
        }
        sprint = sprint.map(running -> running.after(right));
    }

    private void run() {
        phase = Phase.ASKING;
        clock.run();
        sprintClock.run();
    }
}
