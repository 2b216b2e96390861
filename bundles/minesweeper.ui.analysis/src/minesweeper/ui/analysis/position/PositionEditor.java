package minesweeper.ui.analysis.position;

import java.util.Optional;
import minesweeper.ui.analysis.Assistant;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.commands.Exchange;
import minesweeper.ui.board.editor.SelfSavingEditor;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.handlers.IHandlerService;

/** A position as the workbench knows it. The board's commands to undo, copy, save and zoom work here too. */
public final class PositionEditor extends SelfSavingEditor {
    static final String ID = "minesweeper.editor.position";

    private static final String CONTEXT = "minesweeper.context.position";

    /** Makes the window save its layout, and the position with it, so that a crash loses no edit. */
    private static final String INPUT_CHANGED = "minesweeper/input/changed";

    private Optional<PositionTab> tab = Optional.empty();

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        PositionInput input = (PositionInput) getEditorInput();
        IEventBroker events = getSite().getService(IEventBroker.class);
        PositionTab made = new PositionTab(parent, input, () -> events.post(INPUT_CHANGED, input.getName()));
        tab = Optional.of(made);
        setPartName(input.getName());
        getSite().getService(IContextService.class).activateContext(CONTEXT);
        BoardPanel panel = made.panel();
        handle("minesweeper.undo", made::undo);
        handle("minesweeper.copyPosition", () -> Exchange.copyPosition(panel, input.position()));
        handle("minesweeper.saveBoard", () -> Exchange.savePosition(panel, input.position()));
        handle("minesweeper.zoomIn", () -> panel.zoomBy(1));
        handle("minesweeper.zoomOut", () -> panel.zoomBy(-1));
        handle("minesweeper.zoomToFit", () -> panel.setZoom(BoardPanel.FIT));
        Runnable stopTicking = Assistant.keepTicksRight(this);
        panel.addDisposeListener(event -> stopTicking.run());
    }

    private void handle(String commandId, Runnable action) {
        getSite().getService(IHandlerService.class).activateHandler(commandId, new AbstractHandler() {
            @Override
            @NonNullByDefault({})
            public Object execute(ExecutionEvent event) {
                action.run();
                return null;
            }
        });
    }

    public Optional<Assistant> assistant() {
        return tab.map(made -> made);
    }

    @Override
    public void setFocus() {
        tab.ifPresent(made -> made.panel().setFocus());
    }
}
