package minesweeper.formulas;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import minesweeper.engine.BoardSize;
import minesweeper.engine.stats.Measure;

/**
 * A part of a formula, ready to be worked out. It is in doubles, where every step takes the same short time.
 *
 * @param value NaN where it is undefined
 * @param hidden it uses a measure that is hidden during play
 * @param whole it is always a whole number
 */
record Term(ToDoubleFunction<Facts> value, boolean hidden, boolean whole) {
    /** What a formula can know. */
    record Facts(BoardSize size, OptionalInt fewest, Function<Measure, OptionalDouble> measures) {}

    static Term constant(double number) {
        return new Term(facts -> defined(number), false, number == Math.rint(number));
    }

    Term map(DoubleUnaryOperator function, boolean staysWhole) {
        return new Term(facts -> defined(function.applyAsDouble(value.applyAsDouble(facts))), hidden, staysWhole);
    }

    Term combine(Term other, DoubleBinaryOperator operator, boolean keepsWhole) {
        return new Term(
                facts -> {
                    double left = value.applyAsDouble(facts);
                    double right = other.value.applyAsDouble(facts);
                    return Double.isNaN(left + right) ? Double.NaN : defined(operator.applyAsDouble(left, right));
                },
                hidden || other.hidden,
                keepsWhole && whole && other.whole);
    }

    /** Otherwise 1 / (1 / 0) would have a value. */
    private static double defined(double number) {
        return Double.isFinite(number) ? number : Double.NaN;
    }
}
