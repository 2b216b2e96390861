package minesweeper.ui.board.canvas;

import java.util.Optional;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.swt.SWT;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.services.IServiceLocator;

/**
 * Makes bare letters, the arrows and Space commands of a tab's board. A control that the player goes to with Tab gets
 * them for itself, but one that is only clicked does not.
 */
public final class BoardKeys {
    private static final String CONTEXT = "minesweeper.context.board";

    private final IContextService contexts;
    private Optional<IContextActivation> activation = Optional.empty();
    private boolean wanted = true;
    private boolean tabbedAway;

    public BoardKeys(IServiceLocator site, BoardCanvas cells) {
        contexts = site.getService(IContextService.class);
        cells.addListener(SWT.Traverse, event -> {
            if (BoardCanvas.isTab(event)) {
                UiThread.later(cells, () -> setTabbedAway(!cells.isFocusControl()));
            }
        });
        cells.addListener(SWT.FocusIn, event -> setTabbedAway(false));
        cells.addListener(SWT.Dispose, event -> setWanted(false));
        update();
    }

    /** They are not wanted while something else in the tab needs them, such as a field for a name. */
    public void setWanted(boolean nowWanted) {
        wanted = nowWanted;
        update();
    }

    private void setTabbedAway(boolean away) {
        tabbedAway = away;
        update();
    }

    private void update() {
        boolean on = wanted && !tabbedAway;
        if (on != activation.isPresent()) {
            activation.ifPresent(contexts::deactivateContext);
            activation = on ? Optional.of(contexts.activateContext(CONTEXT)) : Optional.empty();
        }
    }
}
