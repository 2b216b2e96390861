package minesweeper.ui.analysis.board;

import java.util.Arrays;
import java.util.List;
import minesweeper.ui.board.commands.ChoiceMenu;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** The speeds of autoplay. */
public final class SpeedMenu extends ChoiceMenu {
    public SpeedMenu() {
        super(SWT.RADIO);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        return Arrays.stream(Speed.values())
                .map(speed -> new Entry(speed.label(), "", speed == Speed.chosen(), speed::choose))
                .toList();
    }
}
