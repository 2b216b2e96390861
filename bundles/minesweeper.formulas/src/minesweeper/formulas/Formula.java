package minesweeper.formulas;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import minesweeper.engine.BoardSize;
import minesweeper.engine.stats.BoardStats;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Numerals;

/** A named figure that the player has written, such as {@code bbbv / zini}. Immutable. */
public final class Formula implements Figure {
    public static final int LONGEST_NAME = 40;
    public static final int LONGEST_EXPRESSION = 500;

    /** Beyond this a value's digits mean nothing, and would not fit a column. */
    private static final double LARGEST = 1e15;

    private final String name;
    private final String expression;
    private final Term term;
    private final boolean needsFewest;

    private Formula(String name, String expression) {
        this.name = name;
        this.expression = expression;
        term = Parser.parse(expression);
        needsFewest =
                Tokens.of(expression).stream().anyMatch(token -> token.text().equalsIgnoreCase(Variables.FEWEST));
    }

    /** Reads a formula, or refuses it with an {@link IllegalArgumentException} whose message is for the player. */
    public static Formula parse(String name, String expression) {
        Formula formula = new Formula(oneLine(name), oneLine(expression));
        if (formula.name.isEmpty() || formula.name.length() > LONGEST_NAME) {
            throw Parser.refusal("nameLength", LONGEST_NAME);
        }
        return formula;
    }

    /** Returns the names that a formula can use. */
    public static List<String> variables() {
        return Variables.names();
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cntrl}|\\R", " ").strip();
    }

    @Override
    public String title() {
        return name;
    }

    /** Returns the expression as it was typed. */
    @Override
    public String meaning() {
        return expression;
    }

    /** Returns nothing if any measure in it is undefined, or the arithmetic is, as in a division by zero. */
    @Override
    public OptionalDouble of(GameStats game) {
        return of(game.size(), game.board(), measure -> measure.of(game));
    }

    /** Returns the value for a board that nobody has played, or nothing if it takes a game. */
    public OptionalDouble of(BoardSize size, BoardStats board) {
        return of(size, board, measure -> measure.of(board));
    }

    @Override
    public boolean isHiddenInPlay() {
        return term.hidden();
    }

    @Override
    public boolean needsFewest() {
        return needsFewest;
    }

    @Override
    public String format(double value) {
        return Numerals.decimal(value, term.whole() ? 0 : 3);
    }

    private OptionalDouble of(BoardSize size, BoardStats board, Function<Measure, OptionalDouble> measures) {
        double value = term.value().applyAsDouble(new Term.Facts(size, board.fewest(), measures));
        // Adding zero turns minus zero into zero.
        return Math.abs(value) < LARGEST ? OptionalDouble.of(value + 0.0) : OptionalDouble.empty();
    }
}
