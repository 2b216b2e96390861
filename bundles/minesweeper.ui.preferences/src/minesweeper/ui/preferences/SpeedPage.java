package minesweeper.ui.preferences;

import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;

/** What saves time between and during games, all of it off until it is asked for. */
public final class SpeedPage extends SettingsPage {
    private static final Texts TEXTS = Texts.of(SpeedPage.class);

    private Runnable followRestart = () -> {};

    @Override
    protected void createFieldEditors() {
        addNote(TEXTS.get("speedIntro"));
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
        addGap();
        addSwitch(Settings.DIM_FINISHED, TEXTS.get("dimFinished"));
        addSwitch(Settings.NO_FLAGS, TEXTS.get("noFlags"));
        addSwitch(Settings.AUTO_FLAGS, TEXTS.get("autoFlags"));
        addNote(TEXTS.get("autoFlagsHelp"));
    }

    @Override
    protected void initialize() {
        super.initialize();
        followRestart.run();
    }

    @Override
    protected void performDefaults() {
        super.performDefaults();
        followRestart.run();
    }
}
