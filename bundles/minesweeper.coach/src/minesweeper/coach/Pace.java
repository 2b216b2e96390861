package minesweeper.coach;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Meter;

/** How much of a game's 3BV was solved at each moment. Immutable. */
public final class Pace {
    private static final int MOST_STRETCHES = 3;

    /** A stretch is slow while its 3BV take this many times the game's mean. */
    private static final double SLOW_FACTOR = 1.5;

    private static final long LEAST_LOSS_MS = 1000;

    /**
     * A part of the game that went slowly.
     *
     * @param inputs playing this many shows the board at its start
     * @param solved the 3BV solved in it
     * @param lostMs its time beyond what they take at the game's mean pace
     */
    public record Stretch(long fromMs, long toMs, int inputs, int solved, long lostMs) {}

    private record Step(long timeMs, int solved, int inputs) {}

    private final List<Step> steps;
    private final List<Stretch> slowStretches;

    private Pace(List<Step> steps) {
        this.steps = steps;
        slowStretches = findSlowStretches();
    }

    /** If cancelled, the pace is that of the moves reached. */
    public static Pace of(Recording recording, BooleanSupplier cancelled) {
        Game game = recording.play(0);
        Meter meter = new Meter(recording.minefield());
        List<Step> steps = new ArrayList<>();
        List<Input> inputs = recording.inputs();
        int solved = -1;
        for (int i = 0; i < inputs.size() && !cancelled.getAsBoolean(); i++) {
            if (game.apply(inputs.get(i)).changed() && game.status() != Status.FRESH) {
                int now = meter.read(game).bbbvSolved();
                if (now > solved) {
                    steps.add(new Step(game.timeMs(), now, i + 1));
                    solved = now;
                }
            }
        }
        GameStats end = meter.read(game);
        steps.add(new Step(game.timeMs(), end.bbbvSolved(), game.inputs().size()));
        return new Pace(steps);
    }

    public long timeMs() {
        return steps.get(steps.size() - 1).timeMs;
    }

    public int solvedAt(long timeMs) {
        return stepAt(timeMs).solved;
    }

    /** Returns how many inputs show the board as it was when {@link #solvedAt} last rose. */
    public int inputsAt(long timeMs) {
        return stepAt(timeMs).inputs;
    }

    private Step stepAt(long timeMs) {
        int low = 0;
        int high = steps.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (steps.get(middle).timeMs <= timeMs) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return steps.get(low);
    }

    /** Returns the few stretches that lost most time, in order of time. */
    public List<Stretch> slowStretches() {
        return slowStretches;
    }

    private List<Stretch> findSlowStretches() {
        double meanMs = (double) timeMs() / Math.max(1, solvedAt(timeMs()) - steps.get(0).solved);
        List<Stretch> found = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int i = 0; i < MOST_STRETCHES; i++) {
            takeSlowest(meanMs, taken)
                    .filter(slow -> slow.lostMs >= LEAST_LOSS_MS)
                    .ifPresent(found::add);
        }
        return found.stream().sorted(Comparator.comparingLong(Stretch::fromMs)).toList();
    }

    /** Finds the run of steps, none of them taken yet, that falls furthest behind a slow pace. */
    private Optional<Stretch> takeSlowest(double meanMs, BitSet taken) {
        double furthest = 0;
        int bestFrom = 0;
        int bestTo = 0;
        for (int from = 0, to = 1; to < steps.size(); to++) {
            double behind = between(from, to, SLOW_FACTOR * meanMs).lostMs;
            if (taken.get(to) || behind <= 0) {
                from = to;
            } else if (behind > furthest) {
                furthest = behind;
                bestFrom = from;
                bestTo = to;
            }
        }
        taken.set(bestFrom + 1, bestTo + 1);
        return bestTo == 0 ? Optional.empty() : Optional.of(between(bestFrom, bestTo, meanMs));
    }

    private Stretch between(int from, int to, double msPerBbbv) {
        Step first = steps.get(from);
        Step last = steps.get(to);
        int solved = last.solved - first.solved;
        long lostMs = Math.round(last.timeMs - first.timeMs - solved * msPerBbbv);
        return new Stretch(first.timeMs, last.timeMs, first.inputs, solved, lostMs);
    }
}
