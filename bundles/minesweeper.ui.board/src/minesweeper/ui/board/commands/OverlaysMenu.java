package minesweeper.ui.board.commands;

import java.util.List;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.extensions.Contribution;
import minesweeper.ui.board.extensions.Overlays;
import minesweeper.ui.board.tab.OverlayStack;
import minesweeper.ui.services.widgets.ChoiceMenu;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** The overlays that the View menu switches on and off for the active board. */
public final class OverlaysMenu extends ChoiceMenu {
    public OverlaysMenu() {
        super(SWT.CHECK);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        return Boards.active(page).stream()
                .flatMap(tab -> Overlays.inMenu().stream()
                        .filter(tab.overlays()::suits)
                        .map(overlay -> entry(tab.overlays(), overlay)))
                .toList();
    }

    private static Entry entry(OverlayStack stack, Contribution overlay) {
        return new Entry(overlay.name(), "", stack.isShown(overlay.id()), () -> stack.toggle(overlay.id()));
    }
}
