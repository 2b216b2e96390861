package minesweeper.solver.hints;

import java.util.List;
import java.util.function.IntFunction;
import minesweeper.engine.BoardSize;

/** A move, and the reason for it. Immutable. */
public final class Hint {
    public enum Kind {
        SAFE,
        MINE,
        GUESS
    }

    /** The reason in words, given a name for each cell that they mention. */
    interface Wording {
        String with(IntFunction<String> names);
    }

    private final BoardSize size;
    private final int cell;
    private final Kind kind;
    private final List<Integer> because;
    private final Pattern pattern;
    private final Wording wording;

    Hint(BoardSize size, int cell, Kind kind, List<Integer> because, Pattern pattern, Wording wording) {
        this.size = size;
        this.cell = cell;
        this.kind = kind;
        this.because = because;
        this.pattern = pattern;
        this.wording = wording;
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

    /** Returns the reason in the default language, with cells named by column and row. */
    public String text() {
        return text(other -> Words.place(size, other));
    }

    /** Returns the reason in the default language, with cells named by the caller. */
    public String text(IntFunction<String> names) {
        return wording.with(names);
    }
}
