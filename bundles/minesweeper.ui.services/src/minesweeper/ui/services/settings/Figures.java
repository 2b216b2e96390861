package minesweeper.ui.services.settings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.Measure;
import minesweeper.formulas.Formula;
import org.eclipse.jface.preference.IPreferenceStore;

/**
 * The figures that the counters and the history can show, each under an id: a measure's key, or that of one of the
 * player's formulas, which stays when the formula is edited.
 */
public final class Figures {
    /** The preference that holds the formulas: id, name and expression with tabs between them, one a line. */
    public static final String FORMULAS = "formulas";

    private final IPreferenceStore store;

    public Figures(Settings settings) {
        store = settings.store();
    }

    public static String newFormulaId() {
        return "=" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    }

    /** Returns the measures and then the formulas, by id. */
    public Map<String, Figure> all() {
        Map<String, Figure> all = new LinkedHashMap<>();
        Stream.of(Measure.values()).forEach(measure -> all.put(measure.key(), measure));
        all.putAll(formulas());
        return all;
    }

    public Map<String, Formula> formulas() {
        Map<String, Formula> formulas = new LinkedHashMap<>();
        store.getString(FORMULAS)
                .lines()
                .map(line -> line.split("\t", 3))
                .filter(fields -> fields.length == 3)
                .forEach(fields -> read(fields[1], fields[2]).ifPresent(formula -> formulas.put(fields[0], formula)));
        return formulas;
    }

    public void saveFormulas(Map<String, Formula> formulas) {
        StringJoiner lines = new StringJoiner("\n");
        formulas.forEach((id, formula) -> lines.add(id + "\t" + formula.title() + "\t" + formula.meaning()));
        store.setValue(FORMULAS, lines.toString());
    }

    /** Returns the ids that a preference lists, in order, or the given ones if the player has not chosen. */
    public List<String> chosen(String preference, List<String> usual) {
        String ids = store.getString(preference);
        return ids.isEmpty() ? usual : List.of(ids.split(","));
    }

    public void choose(String preference, List<String> ids) {
        store.setValue(preference, String.join(",", ids));
    }

    private static Optional<Formula> read(String name, String expression) {
        try {
            return Optional.of(Formula.parse(name, expression));
        } catch (IllegalArgumentException spoilt) {
            return Optional.empty();
        }
    }
}
