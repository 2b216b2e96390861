package minesweeper.ui.preferences;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Rules;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.extensions.Judges;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.util.PropertyChangeEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Label;

/** The rule switches, and the presets that set them together. */
public final class RulesPage extends SettingsPage {
    private static final Texts TEXTS = Texts.of(RulesPage.class);
    private static final List<Rules> PRESETS = List.of(Rules.CLASSIC, Rules.TOURNAMENT);

    private record RuleSwitch(Button box, Predicate<Rules> rule) {}

    private final List<RuleSwitch> switches = new ArrayList<>();
    private @Nullable Combo preset;

    @Override
    protected void createFieldEditors() {
        addNote(TEXTS.get("rulesIntro"));
        new Label(getFieldEditorParent(), SWT.NONE).setText(TEXTS.get("preset"));
        Combo combo = new Combo(getFieldEditorParent(), SWT.READ_ONLY);
        combo.setItems(TEXTS.get("classic"), TEXTS.get("tournament"), TEXTS.get("ownRules"));
        combo.addListener(SWT.Selection, event -> choosePreset(combo.getSelectionIndex()));
        preset = combo;
        addRule(Settings.QUESTION_MARKS, TEXTS.get("questionMarks"), Rules::questionMarks);
        addRule(Settings.WIN_BY_FLAGS, TEXTS.get("winByFlags"), Rules::winByFlags);
        addRule(Settings.TAKE_BACK, TEXTS.get("takeBack"), Rules::takeBack);
        addNote(TEXTS.get("alwaysWon"));
        addGap();
        addSwitch(Settings.LEFT_CLICK_CHORDS, TEXTS.get("leftClickChords"));
        addChoice(
                Settings.DEALING,
                TEXTS.get("firstClick"),
                Dealers.withGrades().stream()
                        .map(way -> new Option(Dealers.name(way), way.encode()))
                        .toList());
        if (Judges.isAvailable()) {
            addGuesses();
        }
    }

    private void addGuesses() {
        addChoice(
                Settings.GUESSES,
                TEXTS.get("guesses"),
                Stream.of(Guesses.values())
                        .map(rule -> new Option(rule.label(), rule.id()))
                        .toList());
        addNote(Stream.of(Guesses.values())
                .map(rule -> TEXTS.get("guessesExplained", rule.label(), rule.explanation()))
                .collect(Collectors.joining("\n")));
        addNote(TEXTS.get("guessesNote"));
    }

    @Override
    protected void initialize() {
        super.initialize();
        showPreset();
    }

    @Override
    @NonNullByDefault({})
    public void propertyChange(PropertyChangeEvent event) {
        super.propertyChange(event);
        showPreset();
    }

    @Override
    protected void performDefaults() {
        super.performDefaults();
        showPreset();
    }

    private void addRule(String key, String label, Predicate<Rules> rule) {

        switches.add(new RuleSwitch(addSwitch(key, label), rule));
    }

    private void choosePreset(int index) {
        if (index >= 0 && index < PRESETS.size()) {
            switches.forEach(one -> one.box().setSelection(one.rule().test(PRESETS.get(index))));
            // Only then do the field editors notice.
            switches.forEach(one -> one.box().notifyListeners(SWT.Selection, null));
        }
    }

    private void showPreset() {
        int index = 0;
        while (index < PRESETS.size() && !matches(PRESETS.get(index))) {
            index++;
        }
        Combo combo = preset;
        if (combo != null) {
            combo.select(index);
        }
    }

    private boolean matches(Rules rules) {
        return switches.stream()
                .allMatch(one -> one.box().getSelection() == one.rule().test(rules));
    }
}
