package minesweeper.solver.guesses;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Judge.Attempt;
import minesweeper.engine.play.Judge.Verdict;
import minesweeper.engine.play.Ruling;
import minesweeper.solver.odds.Effort;

/** Rules on a move by what the player could see, and moves the mines only if they disagree with the ruling. */
public final class Verdicts {
    private Verdicts() {}

    /** Returns the ruling on a move that has been made, or nothing if cancelled. */
    public static Optional<Ruling> inHindsight(
            Guesses guesses, Position before, List<Integer> cells, BooleanSupplier cancelled) {
        try {
            Effort effort = new Effort(cancelled);
            Evidence evidence = new Evidence(before, effort);
            Ruling ruling = evidence.rule(guesses, cells);
            List<Integer> guessed = cells.stream().filter(evidence::isUndecided).toList();
            Redraw redraw = new Redraw(before, guessed, 0, effort);
            return Optional.of(
                    ruling.forgives() && guessed.size() > 1 && redraw.allSafe().isEmpty() ? failure(redraw) : ruling);
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }

    private static Ruling failure(Redraw redraw) {
        return redraw.wasTooLarge() ? Ruling.UNCOUNTED : Ruling.IMPOSSIBLE;
    }

    /** @throws CancellationException if the effort is cancelled */
    public static Verdict on(Attempt attempt, Effort effort) {
        Evidence evidence = new Evidence(attempt.position(), effort);
        Ruling ruling = evidence.rule(attempt.guesses(), attempt.cells());
        boolean disagree = attempt.hitsMine() ? ruling.forgives() : ruling == Ruling.PUNISHED;
        if (!disagree) {
            return new Verdict(ruling, attempt.mines());
        }
        List<Integer> guessed =
                attempt.cells().stream().filter(evidence::isUndecided).toList();
        Redraw redraw = new Redraw(attempt.position(), guessed, attempt.seed(), effort);
        Optional<Minefield> mines = ruling.forgives() ? redraw.allSafe() : redraw.anyMine();
        if (mines.isPresent()) {
            return new Verdict(ruling, mines.get());
        }
        return new Verdict(failure(redraw), attempt.mines());
    }
}
