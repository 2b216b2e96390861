package minesweeper.coach;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.solver.hints.Clues;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Patterns;
import minesweeper.solver.odds.IntList;
import minesweeper.solver.odds.Knowledge;

/**
 * Judges moves without counting the whole board, at a cost that follows the moves. What it calls safe is provably
 * safe, but it misses proofs that take very many numbers or the mine count, and its odds are rough.
 */
final class Estimator {
    private final Minefield field;
    private final Clues numbers;
    private final Knowledge knowledge;

    /** The opened cells whose neighbours have not been tried for a proof. */
    private final IntList untried = new IntList(64);

    /** Starts from a position. The numbers must show it now, and follow the game as {@link #open} is told of it. */
    Estimator(Minefield field, Clues numbers, Position position) {
        this.field = field;
        this.numbers = numbers;
        knowledge = new Knowledge(position);
        for (int clue = knowledge.nextClue(0); clue != Knowledge.NO_CELL; clue = knowledge.nextClue(clue + 1)) {
            untried.add(clue);
        }
    }

    /** Records that a safe cell has opened. */
    void open(int cell) {
        knowledge.open(cell, field.number(cell));
        untried.add(cell);
    }

    /** Returns the riskiest guess among some safe cells that are about to open; none if all are proven. */
    Optional<Guess> guessAmong(int[] cells) {
        knowledge.settle();
        Arrays.stream(cells).forEach(this::tryToProve);
        int safe = anySafeCell();
        return Arrays.stream(cells)
                .filter(knowledge::isUndecided)
                .mapToObj(cell -> guess(cell, safe))
                .max(Comparator.comparingDouble(Guess::risk));
    }

    private Guess guess(int cell, int safe) {
        double risk = knowledge.roughRisk(cell);
        return safe == Knowledge.NO_CELL
                ? new Guess(cell, risk, cell, risk, Pattern.GUESS)
                : new Guess(cell, risk, safe, 0, Patterns.near(numbers, safe).orElse(Pattern.CHAIN));
    }

    /** Looks only where something has opened since the last look, latest first, and stops at the first find. */
    private int anySafeCell() {
        while (knowledge.anySafeCell() == Knowledge.NO_CELL && !untried.isEmpty()) {
            int number = untried.removeLast();
            for (int rest = knowledge.undecidedAround(number); rest != 0; rest &= rest - 1) {
                tryToProve(knowledge.grid().first(number, rest));
            }
        }
        return knowledge.anySafeCell();
    }

    private void tryToProve(int cell) {
        if (knowledge.isUndecided(cell) && numbers.proveNearby(cell, field::isMine)) {
            knowledge.prove(cell, field.isMine(cell));
            knowledge.settle();
        }
    }
}
