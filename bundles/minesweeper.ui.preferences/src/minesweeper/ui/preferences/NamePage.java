package minesweeper.ui.preferences;

import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.preference.StringFieldEditor;
import org.eclipse.swt.layout.GridData;

/** The name that games are stored under. */
public final class NamePage extends SettingsPage {

    @Override
    protected void createFieldEditors() {
        var name = new StringFieldEditor(Settings.PLAYER, Messages.player, getFieldEditorParent()) {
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
        addNote(Messages.playerHelp);
        addGap();
        addSwitch(Settings.ASK_NAME_EACH_TIME, Messages.askName);
        addNote(Messages.askNameHelp);
    }
}
