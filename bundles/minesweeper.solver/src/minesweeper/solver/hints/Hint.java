package minesweeper.solver.hints;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;

/** A move, and the reason for it. Immutable. */
public final class Hint {
    public enum Kind {
        SAFE,
        MINE,
        GUESS
    }

    private static final Texts TEXTS = Texts.of(Hint.class);

    /**
     * The reason as it is shown.
     *
     * @param numbers those to mark
     * @param words given a name for each cell that they mention
     */
    record Reason(List<Integer> numbers, Function<IntFunction<String>, String> words) {}

    private final BoardSize size;
    private final int cell;
    private final Kind kind;
    private final boolean wrongFlag;
    private final List<Integer> because;
    private final Pattern pattern;
    private final Reason reason;

    Hint(Clues numbers, int cell, Kind kind, List<Integer> because, Pattern pattern, Reason reason) {
        size = numbers.size();
        this.cell = cell;
        this.kind = kind;
        wrongFlag = kind == Kind.SAFE && numbers.shown(cell) == Position.FLAGGED;
        this.because = because;
        this.pattern = pattern;
        this.reason = reason;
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

    /** Returns the numbers to look at. A counting hint leaves out those that right flags have finished. */
    public List<Integer> numbersToMark() {
        return reason.numbers();
    }

    public Pattern pattern() {
        return pattern;
    }

    /** Tells whether the proof also needs the number of mines on the board. */
    public boolean usesMineCount() {
        return pattern == Pattern.MINE_COUNT;
    }

    /** Returns the reason in the default language, with cells named by column and row. */
    public String text() {
        return text(other -> Words.place(size, other));
    }

    /** Returns the reason in the default language, with cells named by the caller. */
    public String text(IntFunction<String> names) {
        return wrongFlag
                ? Words.sentences(List.of(TEXTS.get("wrongFlag", names.apply(cell)), reason(names)))
                : reason(names);
    }

    /** As {@link #text(IntFunction)}, but without first saying that a flag on the cell is wrong. */
    public String reason(IntFunction<String> names) {
        return reason.words().apply(names);
    }
}
