package minesweeper.ui.assist.board;

import java.util.Arrays;
import java.util.List;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.ChoiceMenu;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** The speeds of autoplay. */
public final class SpeedMenu extends ChoiceMenu {
    public SpeedMenu() {
        super(SWT.RADIO);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        Settings settings = Services.of(page).settings();
        return Arrays.stream(AutoplaySpeed.values())
                .map(speed -> new Entry(
                        speed.label(), "", speed == AutoplaySpeed.chosen(settings), () -> speed.choose(settings)))
                .toList();
    }
}
