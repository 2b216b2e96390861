package minesweeper.ui.preferences;

import java.util.List;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;

/** What saves time between and during games, all of it off until it is asked for. */
public final class SpeedPage extends SettingsPage {
    private Runnable followRestart = () -> {};

    @Override
    protected void createFieldEditors() {
        addNote(Messages.speedIntro);
        addChoice(
                Settings.CLOCK_DECIMALS,
                Messages.clock,
                List.of(
                        new Option(Messages.clockSeconds, "0"),
                        new Option(Messages.clockTenths, "1"),
                        new Option(Messages.clockHundredths, "2")));
        addChoice(
                Settings.NEXT_GAME_CLICK,
                Messages.nextGame,
                List.of(
                        new Option(Messages.nextGameNone, "none"),
                        new Option(Messages.nextGameMiddle, "middle"),
                        new Option(Messages.nextGameAny, "any")));
        Button restart = addSwitch(Settings.RESTART_ON_LOSS, Messages.restartOnLoss);
        var early = new OptionalNumberEditor(
                Settings.RESTART_SECONDS,
                Messages.restartEarly,
                new OptionalNumberEditor.Range(1, 999, 10, Messages.restartUnit),
                getFieldEditorParent());
        addField(early);
        followRestart = () -> early.dependOn(restart);
        restart.addListener(SWT.Selection, event -> followRestart.run());
        addGap();
        addSwitch(Settings.DIM_FINISHED, Messages.dimFinished);
        addSwitch(Settings.NO_FLAGS, Messages.noFlags);
        addSwitch(Settings.AUTO_FLAGS, Messages.autoFlags);
        addNote(Messages.autoFlagsHelp);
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
