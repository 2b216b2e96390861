package minesweeper.ui.services.settings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.Measure;
import minesweeper.formulas.Formula;
import minesweeper.preferences.FormulaList;
import org.eclipse.jface.preference.IPreferenceStore;

/**
 * The figures that the counters and the history can show, each under an id: a measure's key, or that of one of the
 * player's formulas, which stays when the formula is edited.
 */
public final class Figures {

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
        for (FormulaList.Entry entry : FormulaList.decode(store.getString(FormulaList.KEY))) {
            read(entry.name(), entry.expression()).ifPresent(formula -> formulas.put(entry.id(), formula));
        }
        return formulas;
    }

    public void saveFormulas(Map<String, Formula> formulas) {
        List<FormulaList.Entry> entries = new ArrayList<>();
        formulas.forEach((id, formula) -> entries.add(new FormulaList.Entry(id, formula.title(), formula.meaning())));
        store.setValue(FormulaList.KEY, FormulaList.encode(entries));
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
