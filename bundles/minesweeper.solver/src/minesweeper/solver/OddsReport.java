package minesweeper.solver;

import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;

/** Counts one position and puts the outcome as {@link Odds}. */
final class OddsReport {
    private static final Texts TEXTS = new Texts(OddsReport.class);

    private final Position position;
    private final BoardSize size;
    private final Knowledge knowledge;
    private final LayoutCounter counter;

    OddsReport(Position position, BooleanSupplier cancelled) {
        this.position = position;
        size = position.size();
        knowledge = new Knowledge(position);
        counter = new LayoutCounter(knowledge, new Effort(cancelled));
    }

    Odds odds() {
        return switch (counter.solve()) {
            case EXACT -> exact();
            case TOO_LARGE -> new Odds.Incomplete(knowledge.safeCells(), knowledge.mineCells());
            case IMPOSSIBLE -> contradiction();
        };
    }

    private Odds exact() {
        double[] probabilities = knowledge.chances(counter.interiorProbability());
        counter.writeFrontier(probabilities);
        counter.proveCertainCells();
        return new Odds.Exact(knowledge.safeCells(), knowledge.mineCells(), probabilities);
    }

    private Odds contradiction() {
        int clue = knowledge.brokenClue();
        if (clue == Knowledge.NO_CELL) {
            return new Odds.Contradiction(OptionalInt.empty(), TEXTS.get("mineCountDoesNotFit", size.mines()));
        }
        String message = TEXTS.get("numberDoesNotFit", position.value(clue), size.x(clue), size.y(clue));
        return new Odds.Contradiction(OptionalInt.of(clue), message);
    }
}
