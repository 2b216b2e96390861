package minesweeper.formulas;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.engine.stats.Measure;

/** The names in a formula: the measures' keys, the fewest clicks, the board's size, and the time in seconds. */
final class Variables {
    static final String FEWEST = "fewest";

    private static final Map<String, Term> TERMS = terms();

    private Variables() {}

    static List<String> names() {
        return List.copyOf(TERMS.keySet());
    }

    /** Takes a name in either case. */
    static Optional<Term> find(String name) {
        return TERMS.keySet().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(TERMS::get);
    }

    private static Map<String, Term> terms() {
        Map<String, Term> terms = new LinkedHashMap<>();
        terms.put("seconds", of(Measure.TIME_MS).map(millis -> millis / 1000, false));
        for (Measure measure : Measure.values()) {
            terms.put(measure.key(), of(measure));
        }
        terms.put(
                FEWEST,
                new Term(
                        facts -> facts.fewest().stream()
                                .asDoubleStream()
                                .findAny()
                                .orElse(Double.NaN),
                        true,
                        true));
        terms.put("width", new Term(facts -> facts.size().width(), false, true));
        terms.put("height", new Term(facts -> facts.size().height(), false, true));
        terms.put("mines", new Term(facts -> facts.size().mines(), false, true));
        return terms;
    }

    private static Term of(Measure measure) {
        return new Term(
                facts -> facts.measures().apply(measure).orElse(Double.NaN),
                measure.isHiddenInPlay(),
                measure.isWhole());
    }
}
