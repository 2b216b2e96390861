package minesweeper.ui.board.commands;

import java.util.List;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.welcome.WayIn;
import minesweeper.ui.services.widgets.ChoiceMenu;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** The ways in of the first start, for whoever wants another later. */
public final class WaysMenu extends ChoiceMenu {
    public WaysMenu() {
        super(SWT.PUSH);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        return WayIn.offered(page).stream()
                .map(way -> new Entry(
                        NLS.bind(Messages.wayExplained, way.label(), way.explanation()),
                        "",
                        false,
                        () -> take(page, way)))
                .toList();
    }

    private static void take(IWorkbenchPage page, WayIn way) {
        Boards.active(page).ifPresent(tab -> {
            if (tab.session().filter(session -> !session.isUntouched()).isPresent()) {
                tab.say(NLS.bind(Messages.dealingFromNextGame, way.label()));
            }
        });
        way.take(page);
    }
}
