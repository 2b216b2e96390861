package minesweeper.cli.options;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.formulas.Formula;
import picocli.CommandLine.Option;

/** The formulas whose values {@code stats} and {@code history} add to each game. */
public final class FormulaOption {
    private static final Texts TEXTS = Texts.of(FormulaOption.class);

    /** The keys of either command that are no measures. They are taken in both, so that a formula suits both. */
    private static final List<String> FACTS = List.of(
            "file",
            "format",
            "error",
            "id",
            "date",
            "width",
            "height",
            "mines",
            "shape",
            "dealing",
            "guesses",
            "result",
            "ranked",
            "player",
            "practice",
            "practiceReasons",
            "imported",
            "grade",
            "usedFlags",
            "paused");

    @Option(names = "--formula", paramLabel = "NAME=EXPR")
    private List<Formula> formulas = new ArrayList<>();

    public List<Formula> all() {
        return formulas;
    }

    /** Tells whether every name is free, and reports the first that is not. */
    public boolean checkNames(Terminal terminal) {
        Set<String> taken = new HashSet<>(FACTS);
        Stream.of(Measure.values()).map(Measure::key).forEach(taken::add);
        for (Formula formula : formulas) {
            if (!taken.add(formula.title())) {
                terminal.warn(TEXTS.get("badValue", "--formula", TEXTS.get("nameTaken", formula.title())));
                return false;
            }
        }
        return true;
    }

    /** Puts each formula's value, as a whole number where it is one. */
    public void addTo(Json object, Function<Formula, OptionalDouble> values) {
        for (Formula formula : formulas) {
            OptionalDouble value = values.apply(formula);
            boolean whole = value.isPresent() && value.getAsDouble() == Math.rint(value.getAsDouble());
            object.put(formula.title(), whole ? (Object) (long) value.getAsDouble() : value);
        }
    }
}
