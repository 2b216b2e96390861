package minesweeper.engine.play;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;

/** Decides what becomes of a guess. May be called from several threads at once. */
public interface Judge {
    /** Returns the verdict, which the attempt alone decides, or nothing if the caller lost interest. */
    Optional<Verdict> judge(Attempt attempt, BooleanSupplier cancelled);

    /**
     * A click or a chord that is about to open cells.
     *
     * @param cells the covered cells that it opens itself
     * @param seed decides the new mines, if any are needed
     */
    record Attempt(Guesses guesses, Position position, Minefield mines, List<Integer> cells, long seed) {
        public Attempt {
            cells = List.copyOf(cells);
        }

        public boolean hitsMine() {
            return cells.stream().anyMatch(mines::isMine);
        }
    }

    /** A ruling, and mines that agree with it: the attempt's own unless they had to be laid anew. */
    record Verdict(Ruling ruling, Minefield mines) {}
}
