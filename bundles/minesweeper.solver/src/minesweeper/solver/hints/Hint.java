package minesweeper.solver.hints;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import minesweeper.engine.Position;

/** A move, and the reason for it. Immutable. */
public final class Hint {
    public enum Kind {
        SAFE,
        MINE,
        GUESS
    }

    private final Clues numbers;
    private final int cell;
    private final Kind kind;
    private final List<Integer> because;
    private final Pattern pattern;
    private final Optional<Deduction> deduction;
    private final Function<BooleanSupplier, Explanation> reason;

    Hint(
            Clues numbers,
            int cell,
            Kind kind,
            List<Integer> because,
            Pattern pattern,
            Optional<Deduction> deduction,
            Function<BooleanSupplier, Explanation> reason) {
        this.numbers = numbers;
        this.cell = cell;
        this.kind = kind;
        this.because = because;
        this.pattern = pattern;
        this.deduction = deduction;
        this.reason = reason;
    }

    Hint toldAs(Explanation told) {
        return new Hint(numbers, cell, kind, because, pattern, deduction, cancelled -> told);
    }

    public int cell() {
        return cell;
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the opened cells that prove the hint without any other, in ascending order. A guess has none. */
    public List<Integer> because() {
        return because;
    }

    public Pattern pattern() {
        return pattern;
    }

    /** Tells whether the proof also needs the number of mines on the board. */
    public boolean usesMineCount() {
        return pattern == Pattern.MINE_COUNT;
    }

    /** Tells whether the numbers read as the pattern's name only once known mines are subtracted. */
    public boolean subtractsMines() {
        return deduction
                .flatMap(last -> NamedRow.of(numbers, last))
                .filter(row -> !row.subtracted().isEmpty())
                .isPresent();
    }

    /** Tells whether the cell is safe, but has a flag. */
    public boolean isWrongFlag() {
        return kind == Kind.SAFE && numbers.shown(cell) == Position.FLAGGED;
    }

    /** Works out why the cell is what it is. On a large board, that is not for the UI thread. */
    public Explanation reason(BooleanSupplier cancelled) {
        return reason.apply(cancelled);
    }

    /** As {@link #reason}, but first says so if a flag on the cell is wrong. */
    public Explanation explanation(BooleanSupplier cancelled) {
        return isWrongFlag()
                ? Explanation.of(Narrator.step("wrongFlag", Mark.SUBJECT.on(cell)))
                        .then(reason(cancelled))
                : reason(cancelled);
    }

    /** Returns the steps for a player who has asked: where to look, the explanation, and what to do with a mine. */
    public Explanation advice(BooleanSupplier cancelled) {
        Explanation told = explanation(cancelled).withNudge();
        return kind == Kind.MINE ? told.then(Narrator.step("flagIt", Mark.MINE.on(cell))) : told;
    }

    /** Returns the whole explanation in the default language, with cells named by column and row. */
    public String text() {
        return explanation(() -> false).text(numbers.size());
    }
}
