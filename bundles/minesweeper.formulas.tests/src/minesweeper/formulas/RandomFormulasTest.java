package minesweeper.formulas;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.stats.BoardStats;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Builds each expression from the inside out, working out its value on the way and writing only the brackets that school
 * arithmetic needs. So the expected value owes nothing to any parser.
 */
class RandomFormulasTest {
    private static final BoardStats BOARD = new BoardStats(30, 4, 5, 24);

    /** From the loosest to the tightest. */
    private enum Binding {
        SUM,
        PRODUCT,
        SIGN,
        POWER,
        VALUE
    }

    private record Written(String text, Binding binding, double value) {
        String atLeast(Binding needed) {
            return binding.compareTo(needed) >= 0 ? text : "(" + text + ")";
        }
    }

    @Property(seed = "12", tries = 5000)
    void aFormulaHasTheValueOfTheArithmeticThatItWasWrittenFrom(@ForAll long seed) {
        Written written = expression(new Random(seed), 4);
        OptionalDouble expected =
                Math.abs(written.value) < 1e15 ? OptionalDouble.of(written.value + 0.0) : OptionalDouble.empty();
        assertEquals(expected, Formula.parse("x", written.text).of(BoardSize.BEGINNER, BOARD), written.text);
    }

    private static Written expression(Random random, int depth) {
        if (depth == 0) {
            int number = random.nextInt(12);
            return switch (random.nextInt(4)) {
                case 0 -> new Written("openings", Binding.VALUE, 4);
                case 1 -> new Written(number + ".5", Binding.VALUE, number + 0.5);
                default -> new Written(Integer.toString(number), Binding.VALUE, number);
            };
        }
        Written a = expression(random, depth - 1);
        Written b = expression(random, random.nextInt(depth));
        return switch (random.nextInt(13)) {
            case 0 -> infix(a, "+", b, Binding.SUM, a.value + b.value);
            case 1 -> infix(a, " − ", b, Binding.SUM, a.value - b.value);
            case 2 -> infix(a, "*", b, Binding.PRODUCT, a.value * b.value);
            case 3 -> infix(a, "/", b, Binding.PRODUCT, a.value / b.value);
            case 4 -> infix(a, " % ", b, Binding.PRODUCT, a.value % b.value);
            case 5, 6 ->
                step(
                        a.atLeast(Binding.VALUE) + "^" + b.atLeast(Binding.SIGN),
                        Binding.POWER,
                        Math.pow(a.value, b.value),
                        a,
                        b);
            case 7, 8 -> step("-" + a.atLeast(Binding.SIGN), Binding.SIGN, -a.value, a);
            case 9 -> raised(a, random.nextInt(25) - 12);
            case 10 -> step("sqrt（" + a.text + "）", Binding.VALUE, Math.sqrt(a.value), a);
            case 11 -> step("max(" + a.text + "," + b.text + ")", Binding.VALUE, Math.max(a.value, b.value), a, b);
            default -> step("+" + a.atLeast(Binding.SIGN), Binding.SIGN, a.value, a);
        };
    }

    private static Written infix(Written a, String sign, Written b, Binding binding, double value) {
        Binding tighter = Binding.values()[binding.ordinal() + 1];
        return step(a.atLeast(binding) + sign + b.atLeast(tighter), binding, value, a, b);
    }

    private static Written raised(Written base, int exponent) {
        StringBuilder text = new StringBuilder(base.atLeast(Binding.VALUE));
        Integer.toString(exponent)
                .chars()
                .forEach(sign -> text.append("⁻⁰¹²³⁴⁵⁶⁷⁸⁹".charAt("-0123456789".indexOf(sign))));
        return step(text.toString(), Binding.POWER, Math.pow(base.value, exponent), base);
    }

    /** A step without a finite result leaves everything above it without a value. */
    private static Written step(String text, Binding binding, double value, Written... parts) {
        boolean defined = Double.isFinite(value) && Stream.of(parts).noneMatch(part -> Double.isNaN(part.value));
        return new Written(text, binding, defined ? value : Double.NaN);
    }
}
