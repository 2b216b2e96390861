package minesweeper.teaching.drills;

import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Pattern;

/**
 * A position from a game, in which one pattern is the simplest way to a safe cell.
 *
 * @param position has a flag on every mine that a single number proves, and on no other cell
 * @param minefield the mines of that game, for the numbers under the safe cells
 * @param answers every certain move, those of the pattern first
 * @param hint explains a safe cell by the pattern
 * @param difficulty with the flags in place, on the scale of the {@link Rating}
 */
public record Drill(
        Pattern pattern, Position position, Minefield minefield, List<Answer> answers, Hint hint, int difficulty) {
    private static final Texts TEXTS = Texts.of(Drill.class);

    /** A covered cell without a flag that is certain to be safe, or to be a mine. */
    public record Answer(int cell, Hint.Kind kind) {}

    public boolean isSafe(int cell) {
        return answers.contains(new Answer(cell, Hint.Kind.SAFE));
    }

    /** Tells whether a cell is a certain mine, flagged or not. */
    public boolean isMine(int cell) {
        return position.isFlagged(cell) || answers.contains(new Answer(cell, Hint.Kind.MINE));
    }

    /** Names the pattern, and says so if the numbers read as that only once flags are subtracted. */
    public String label() {
        return hint.subtractsMines() ? TEXTS.get("drill.subtracted", pattern.label()) : pattern.label();
    }

    public Position withoutFlags() {
        byte[] values = position.values();
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = position.isFlagged(cell) ? Position.COVERED : values[cell];
        }
        return new Position(position.size(), values);
    }
}
