package minesweeper.ui.preferences;

import minesweeper.ui.services.settings.Settings;

/** What the buttons do, and when a game pauses by itself. */
public final class ControlsPage extends SettingsPage {
    @Override
    protected void createFieldEditors() {
        addSwitch(Settings.SWAP_BUTTONS, Messages.swapButtons);
        addSwitch(Settings.FLAG_MODE, Messages.flagMode);
        addNote(Messages.flagModeHelp);
        addGap();
        addSwitch(Settings.PAUSE_WITHOUT_FOCUS, Messages.pauseWithoutFocus);
    }
}
