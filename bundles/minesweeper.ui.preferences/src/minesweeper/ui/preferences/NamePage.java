package minesweeper.ui.preferences;

import minesweeper.engine.text.Texts;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.preference.StringFieldEditor;
import org.eclipse.swt.layout.GridData;

/** The name that games are stored under. */
public final class NamePage extends SettingsPage {
    private static final Texts TEXTS = Texts.of(NamePage.class);

    @Override
    protected void createFieldEditors() {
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
        addGap();
        addSwitch(Settings.ASK_NAME_EACH_TIME, TEXTS.get("askName"));
        addNote(TEXTS.get("askNameHelp"));
    }
}
