package minesweeper.solver.judge;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import minesweeper.engine.play.Judge;
import minesweeper.engine.play.Ruling;
import minesweeper.solver.guesses.Verdicts;
import minesweeper.solver.hints.Clues;
import minesweeper.solver.hints.Patterns;
import minesweeper.solver.odds.Effort;

/** Gives the {@link Verdicts}, but spares the count for the many moves that need none. */
public final class GuessJudge implements Judge {
    /**
     * A move that the numbers near it prove safe is answered even if cancelled, at a cost that is the same on any
     * board.
     */
    @Override
    public Optional<Verdict> judge(Attempt attempt, BooleanSupplier cancelled) {
        if (isPlainlySafe(attempt)) {
            return Optional.of(new Verdict(Ruling.CERTAIN, attempt.mines()));
        }
        try {
            Effort effort = new Effort(cancelled);
            // Gives up before the board is set out, which on a large one takes a while.
            effort.spend(1);
            return Optional.of(Verdicts.on(attempt, effort));
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }

    private static boolean isPlainlySafe(Attempt attempt) {
        Clues numbers = new Clues(attempt.position());
        return !attempt.hitsMine()
                && attempt.cells().stream()
                        .allMatch(cell -> Patterns.near(numbers, cell).isPresent());
    }
}
