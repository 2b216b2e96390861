package minesweeper.coach.time;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Meter;

/** How much of a game's 3BV was solved at each moment. Immutable. */
public final class Pace {
    private record Step(long timeMs, int solved, int inputs) {}

    private final List<Step> steps;

    private Pace(List<Step> steps) {
        this.steps = steps;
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
}
