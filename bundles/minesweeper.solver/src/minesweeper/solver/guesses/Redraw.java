package minesweeper.solver.guesses;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;
import minesweeper.solver.odds.LayoutCounter.Outcome;
import minesweeper.solver.odds.WeightedChoice;

/** Lays the mines anew, uniformly among the layouts that fit a position and a ruling on some undecided cells. */
final class Redraw {
    private final Position position;
    private final List<Integer> cells;
    private final RandomGenerator random;
    private final Effort effort;
    private Outcome outcome = Outcome.EXACT;

    Redraw(Position position, List<Integer> cells, long seed, Effort effort) {
        this.position = position;
        this.cells = cells;
        this.effort = effort;
        random = new SplittableRandom(seed);
    }

    /** Tells whether a draw came to nothing because its layouts could not be counted. */
    boolean wasTooLarge() {
        return outcome == Outcome.TOO_LARGE;
    }

    Optional<Minefield> allSafe() {
        return count(cells.size()).map(counter -> counter.draw(random));
    }

    /** Sorts the layouts by the first of the cells that is a mine, so that each is counted once. */
    Optional<Minefield> anyMine() {
        WeightedChoice choice = new WeightedChoice(random);
        Optional<Minefield> drawn = Optional.empty();
        for (int first = 0; first < cells.size() && !wasTooLarge(); first++) {
            Optional<LayoutCounter> counter = count(first);
            if (counter.isPresent() && choice.wins(counter.get().logLayouts())) {
                drawn = Optional.of(counter.get().draw(random));
            }
        }
        return wasTooLarge() ? Optional.empty() : drawn;
    }

    /** Counts the layouts in which the first few cells are safe, and the next, if there is one, is a mine. */
    private Optional<LayoutCounter> count(int safeCells) {
        Knowledge knowledge = new Knowledge(position);
        for (int i = 0; i < cells.size() && i <= safeCells; i++) {
            knowledge.prove(cells.get(i), i == safeCells);
        }
        LayoutCounter counter = new LayoutCounter(knowledge, effort);
        outcome = counter.solve();
        return outcome == Outcome.EXACT ? Optional.of(counter) : Optional.empty();
    }
}
