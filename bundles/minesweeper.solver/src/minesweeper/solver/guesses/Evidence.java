package minesweeper.solver.guesses;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Ruling;
import minesweeper.solver.odds.Component;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;
import minesweeper.solver.odds.LayoutCounter.Outcome;

/** What one position proves, and so which guesses in it are forced. Flags count as covered cells. */
final class Evidence {
    private final Knowledge knowledge;
    private final LayoutCounter counter;
    private final boolean complete;

    Evidence(Position position, Effort effort) {
        knowledge = new Knowledge(position);
        counter = new LayoutCounter(knowledge, effort);
        Outcome outcome = counter.solve();
        // Certain cells join components that have nothing to do with each other, so count again without them.
        while (outcome == Outcome.EXACT && counter.proveCertainCells()) {
            outcome = counter.solve();
        }
        complete = outcome == Outcome.EXACT;
    }

    boolean isUndecided(int cell) {
        return knowledge.isUndecided(cell);
    }

    /** Rules on the cells of a click or a chord, without asking whether a chord's can all be safe. */
    Ruling rule(Guesses guesses, List<Integer> cells) {
        Optional<Integer> guess = cells.stream().filter(knowledge::isUndecided).findFirst();
        if (guess.isEmpty() || cells.stream().anyMatch(knowledge::isMine)) {
            return Ruling.CERTAIN;
        }
        if (guesses == Guesses.REAL) {
            return Ruling.CHANCE;
        }
        if (!complete) {
            return Ruling.UNCOUNTED;
        }
        if (knowledge.anySafeCell() == Knowledge.NO_CELL) {
            return Ruling.FORCED;
        }
        // The guesses of a chord share its number, so they lie in one component and get the same ruling.
        return isSealed(guess.get()) ? Ruling.SEALED : needless(guesses);
    }

    private static Ruling needless(Guesses guesses) {
        return switch (guesses) {
            case STRICT -> Ruling.PUNISHED;
            case LUCKY -> Ruling.LUCKY;
            case REAL, FAIR -> Ruling.CHANCE;
        };
    }

    private boolean isSealed(int cell) {
        for (Component component : counter.components()) {
            if (cellsOf(component).anyMatch(member -> member == cell)) {
                return counter.hasFixedTotal(component)
                        && isWalledIn(cellsOf(component).boxed().collect(Collectors.toSet()));
            }
        }
        return false;
    }

    private IntStream cellsOf(Component component) {
        return component.groups().stream().flatMapToInt(group -> group.cells(knowledge.grid()));
    }

    /**
     * Tells whether a region is walled in: no covered cell outside it could show a number that says anything about it.
     */
    private boolean isWalledIn(Set<Integer> region) {
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        for (int cell : region) {
            for (int i = knowledge.size().neighbours(cell, around) - 1; i >= 0; i--) {
                if (!region.contains(around[i]) && !isWall(around[i], region)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A safe cell that touches the whole region would only repeat its total. */
    private boolean isWall(int cell, Set<Integer> region) {
        return knowledge.isOpen(cell)
                || knowledge.isMine(cell)
                || !knowledge.isUndecided(cell)
                        && region.stream().allMatch(member -> knowledge.size().isNear(member, cell));
    }
}
