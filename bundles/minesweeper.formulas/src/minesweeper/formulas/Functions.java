package minesweeper.formulas;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleBinaryOperator;

/** The functions that a formula can call. */
final class Functions {
    private Functions() {}

    static Term apply(String name, List<Term> arguments) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "abs" -> only(name, arguments).map(Math::abs, arguments.get(0).whole());
            case "sqrt" -> only(name, arguments).map(Math::sqrt, false);
            case "log" -> only(name, arguments).map(Math::log, false);
            case "log10" -> only(name, arguments).map(Math::log10, false);
            case "floor" -> only(name, arguments).map(Math::floor, true);
            case "ceiling" -> only(name, arguments).map(Math::ceil, true);
            case "min" -> fold(name, arguments, Math::min);
            case "max" -> fold(name, arguments, Math::max);
            default -> throw Parser.refusal("notArithmetic", name);
        };
    }

    private static Term only(String name, List<Term> arguments) {
        if (arguments.size() != 1) {
            throw Parser.refusal("arguments", name);
        }
        return arguments.get(0);
    }

    private static Term fold(String name, List<Term> arguments, DoubleBinaryOperator operator) {
        return arguments.stream()
                .reduce((a, b) -> a.combine(b, operator, true))
                .orElseThrow(() -> Parser.refusal("arguments", name));
    }
}
