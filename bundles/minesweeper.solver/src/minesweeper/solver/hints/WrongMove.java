package minesweeper.solver.hints;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;

/**
 * Explains a move that the numbers did not call for. A cell that is certain gets its proof. Any other gets its risk, and
 * then a move that needs no guess. It counts the position, so only a small one may be explained on the UI thread.
 */
public final class WrongMove {
    private static final BooleanSupplier NEVER = () -> false;

    private final Position position;
    private final Clues numbers;
    private final Odds.Proven odds;
    private final int cell;

    /** @param position as it was before the move, which must be a possible one */
    private WrongMove(Position position, int cell) {
        this.position = position;
        this.cell = cell;
        numbers = new Clues(position);
        odds = (Odds.Proven) Odds.of(position, NEVER);
    }

    /** Explains why a covered cell that is not certain to be safe should not have been opened. */
    public static Explanation opening(Position position, int cell) {
        return opening(position, cell, List.of());
    }

    /** @param better the moves to suggest instead of a guess; without any, a safe cell is suggested */
    public static Explanation opening(Position position, int cell, List<Integer> better) {
        return new WrongMove(position, cell).explain("openedMine", "openedGuess", better);
    }

    /** Explains why a covered cell that is not certain to be a mine should not have been flagged. */
    public static Explanation flagging(Position position, int cell) {
        return flagging(position, cell, List.of());
    }

    public static Explanation flagging(Position position, int cell, List<Integer> better) {
        return new WrongMove(position, cell).explain("flaggedSafe", "flaggedGuess", better);
    }

    private Explanation explain(String certainKey, String guessKey, List<Integer> better) {
        Place subject = Mark.SUBJECT.on(cell);
        if (isCertain(cell)) {
            return Explanation.of(Narrator.step(certainKey, subject))
                    .then(Explainer.explain(numbers, odds, cell, NEVER))
                    .showing(subject);
        }
        Step risk = odds instanceof Odds.Exact exact
                ? Narrator.step(guessKey, subject, Words.percent(exact.probability(cell)))
                : Narrator.step("guessedUncounted", subject);
        Explanation doubt =
                doubt().map(step -> Explanation.of(step.showing(subject))).orElse(Explanation.NONE);
        return Explanation.of(risk).then(doubt).then(instead(better));
    }

    /** Shows a number that leaves the cell open, if one does so with nothing but its flags to subtract. */
    private Optional<Step> doubt() {
        if (numbers.touching(cell).length == 0) {
            return Optional.of(Narrator.step(Narrator.touching(position.size(), "untouched"), Mark.SUBJECT.on(cell)));
        }
        return Arrays.stream(numbers.touching(cell))
                .boxed()
                .filter(number -> Arrays.stream(numbers.coveredAround(number))
                        .allMatch(other -> position.isFlagged(other) ? odds.isMine(other) : !isCertain(other)))
                .min(Comparator.comparingInt(number -> around(number, false).size()))
                .map(number -> {
                    List<Integer> flags = around(number, true);
                    List<Integer> cells = around(number, false);
                    int value = position.value(number);
                    return Narrator.step(
                                    flags.isEmpty() ? "doubt" : "doubtMore",
                                    value,
                                    Mark.NUMBER.on(number),
                                    value - flags.size(),
                                    cells.size())
                            .showing(Mark.CELLS.on(cells), Mark.MINE.on(flags));
                });
    }

    private Explanation instead(List<Integer> better) {
        int[] cells = better.isEmpty()
                ? odds.safeCells()
                : better.stream()
                        .mapToInt(other -> other)
                        .filter(this::isCertain)
                        .toArray();
        if (cells.length == 0) {
            return Explanation.NONE;
        }
        Explanation reason = Hints.easiest(position, odds, numbers.nearestFirst(cells, cell), any -> true, NEVER)
                .reason(NEVER);
        return Explanation.of(Narrator.step("noNeedToGuess").showing(Mark.NUMBER.on(reason.numbers())))
                .then(reason);
    }

    private boolean isCertain(int other) {
        return odds.isMine(other) || odds.isSafe(other);
    }

    private List<Integer> around(int number, boolean flagged) {
        return Arrays.stream(numbers.coveredAround(number))
                .filter(other -> position.isFlagged(other) == flagged)
                .boxed()
                .toList();
    }
}
