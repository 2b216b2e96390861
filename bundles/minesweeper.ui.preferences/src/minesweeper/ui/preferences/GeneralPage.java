package minesweeper.ui.preferences;

import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.preference.StringFieldEditor;
import org.eclipse.swt.layout.GridData;

/** What any player may want to set: the name, the language, the mouse and the pause. */
public final class GeneralPage extends SettingsPage {
    private static final Texts TEXTS = Texts.of(GeneralPage.class);

    @Override
    protected void createFieldEditors() {
        addName();
        addGap();
        addSwitch(Settings.LEFT_CLICK_CHORDS, TEXTS.get("leftClickChords"));
        addSwitch(Settings.SWAP_BUTTONS, TEXTS.get("swapButtons"));
        addSwitch(Settings.PAUSE_WITHOUT_FOCUS, TEXTS.get("pauseWithoutFocus"));
        addGap();
        addLanguage();
    }

    private void addName() {
        var name = new StringFieldEditor(Settings.PLAYER, TEXTS.get("player"), getFieldEditorParent()) {
            @Override
            protected void doStore() {
                getPreferenceStore()
                        .setValue(
                                getPreferenceName(),
                                getStringValue()
                                        .replaceAll("\\p{Cntrl}|\\R", " ")
                                        .strip());
            }
        };
        name.setTextLimit(Settings.LONGEST_NAME);
        // Or else a long name would widen the page.
        ((GridData) name.getTextControl(getFieldEditorParent()).getLayoutData()).widthHint = 200;
        addField(name);
        addNote(TEXTS.get("playerHelp"));
        addSwitch(Settings.ASK_NAME_EACH_TIME, TEXTS.get("askName"));
        addNote(TEXTS.get("askNameHelp"));
    }

    private void addLanguage() {
        // Each language goes by its own name, so that it can be found from any other.
        addChoice(
                Settings.LANGUAGE,
                TEXTS.get("language"),
                List.of(
                        new Option(TEXTS.get("followSystem"), ""),
                        new Option("English", "en"),
                        new Option("简体中文", "zh")));
        addNote(TEXTS.get("languageHelp"));
    }
}
