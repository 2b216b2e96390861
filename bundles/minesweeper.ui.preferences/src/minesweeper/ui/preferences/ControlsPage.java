package minesweeper.ui.preferences;

import minesweeper.engine.text.Texts;
import minesweeper.ui.services.settings.Settings;

/** What the buttons do, and when a game pauses by itself. */
public final class ControlsPage extends SettingsPage {
    private static final Texts TEXTS = Texts.of(ControlsPage.class);

    @Override
    protected void createFieldEditors() {
        addSwitch(Settings.SWAP_BUTTONS, TEXTS.get("swapButtons"));
        addSwitch(Settings.FLAG_MODE, TEXTS.get("flagMode"));
        addNote(TEXTS.get("flagModeHelp"));
        addGap();
        addSwitch(Settings.PAUSE_WITHOUT_FOCUS, TEXTS.get("pauseWithoutFocus"));
    }
}
