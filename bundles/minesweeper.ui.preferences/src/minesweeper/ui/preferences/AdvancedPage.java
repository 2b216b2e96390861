package minesweeper.ui.preferences;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import minesweeper.engine.play.Rules;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.util.PropertyChangeEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Label;

/** What a casual player never needs: the rule switches with their presets, speed play and other programs' replays. */
public final class AdvancedPage extends SettingsPage {
    private static final Texts TEXTS = Texts.of(AdvancedPage.class);
    private static final List<Rules> PRESETS = List.of(Rules.CLASSIC, Rules.TOURNAMENT);

    private record RuleSwitch(Button box, Predicate<Rules> rule) {}

    private final List<RuleSwitch> switches = new ArrayList<>();
    private @Nullable Combo preset;
    private Runnable followRestart = () -> {};

    @Override
    protected void createFieldEditors() {
        addHeading(TEXTS.get("rulesHeading"));
        new Label(getFieldEditorParent(), SWT.NONE).setText(TEXTS.get("preset"));
        Combo combo = new Combo(getFieldEditorParent(), SWT.READ_ONLY);
        combo.setItems(TEXTS.get("classic"), TEXTS.get("tournament"), TEXTS.get("ownRules"));
        combo.addListener(SWT.Selection, event -> choosePreset(combo.getSelectionIndex()));
        preset = combo;
        addRule(Settings.QUESTION_MARKS, TEXTS.get("questionMarks"), Rules::questionMarks);
        addRule(Settings.WIN_BY_FLAGS, TEXTS.get("winByFlags"), Rules::winByFlags);
        addRule(Settings.TAKE_BACK, TEXTS.get("takeBack"), Rules::takeBack);
        addHeading(TEXTS.get("speedHeading"));
        addSpeed();
        addHeading(TEXTS.get("replaysHeading"));
        addField(new OptionalFolderEditor(Settings.WATCHED_FOLDER, TEXTS.get("watchFolder"), getFieldEditorParent()));
        addCharset();
    }

    private void addSpeed() {
        addChoice(
                Settings.CLOCK_DECIMALS,
                TEXTS.get("clock"),
                List.of(
                        new Option(TEXTS.get("clockSeconds"), "0"),
                        new Option(TEXTS.get("clockTenths"), "1"),
                        new Option(TEXTS.get("clockHundredths"), "2")));
        addChoice(
                Settings.NEXT_GAME_CLICK,
                TEXTS.get("nextGame"),
                List.of(
                        new Option(TEXTS.get("nextGameNone"), "none"),
                        new Option(TEXTS.get("nextGameMiddle"), "middle"),
                        new Option(TEXTS.get("nextGameAny"), "any")));
        Button restart = addSwitch(Settings.RESTART_ON_LOSS, TEXTS.get("restartOnLoss"));
        var early = new OptionalNumberEditor(
                Settings.RESTART_SECONDS,
                TEXTS.get("restartEarly"),
                new OptionalNumberEditor.Range(1, 999, 10, TEXTS.get("restartUnit")),
                getFieldEditorParent());
        addField(early);
        followRestart = () -> early.dependOn(restart);
        restart.addListener(SWT.Selection, event -> followRestart.run());
        addSwitch(Settings.DIM_FINISHED, TEXTS.get("dimFinished"));
        addSwitch(Settings.NO_FLAGS, TEXTS.get("noFlags"));
        addSwitch(Settings.AUTO_FLAGS, TEXTS.get("autoFlags"));
    }

    private void addCharset() {
        List<Option> charsets = Stream.of(
                        "GB18030",
                        "UTF-8",
                        "Big5",
                        "Shift_JIS",
                        "EUC-KR",
                        "windows-1250",
                        "windows-1251",
                        "windows-1252")
                .filter(Charset::isSupported)
                .map(name -> new Option(name, name))
                .toList();
        addChoice(Settings.REPLAY_CHARSET, TEXTS.get("charset"), charsets);
    }

    @Override
    protected void initialize() {
        super.initialize();
        followRestart.run();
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
        followRestart.run();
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
