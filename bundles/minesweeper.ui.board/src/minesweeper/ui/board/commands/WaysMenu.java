package minesweeper.ui.board.commands;

import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.welcome.WayIn;
import minesweeper.ui.services.widgets.ChoiceMenu;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** The ways in of the first start, for whoever wants another later. */
public final class WaysMenu extends ChoiceMenu {
    private static final Texts TEXTS = Texts.of(WaysMenu.class);

    public WaysMenu() {
        super(SWT.PUSH);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        return WayIn.offered(page).stream()
                .map(way -> new Entry(
                        TEXTS.get("wayExplained", way.label(), way.explanation()), "", false, () -> take(page, way)))
                .toList();
    }

    private static void take(IWorkbenchPage page, WayIn way) {
        Boards.active(page).ifPresent(tab -> {
            if (tab.session().filter(session -> !session.isUntouched()).isPresent()) {
                tab.say(TEXTS.get("dealingFromNextGame", way.label()));
            }
        });
        way.take(page);
    }
}
