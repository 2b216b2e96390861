package minesweeper.ui.board.editor;

import java.util.Optional;
import minesweeper.ui.board.settings.NamedLevels;
import minesweeper.ui.board.workbench.SavedTabs;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.SubStatusLineManager;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.services.IEvaluationService;

/** A board as the workbench knows it. It saves itself as it is played, so it is never dirty. */
public final class BoardEditor extends SelfSavingEditor {
    public static final String ID = "minesweeper.editor.board";

    /** The key context in which bare letters, arrows and Space are commands. */
    public static final String CONTEXT = "minesweeper.context.board";

    private @Nullable BoardTab tab;
    private String status = "";

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        BoardInput input = (BoardInput) getEditorInput();
        Optional<Content> given = input.takeContent();
        Content content = given.or(() -> SavedTabs.load(input.id()).map(TabSnapshots::restore))
                .orElseGet(() -> Content.newGame(NamedLevels.last()));
        BoardTab made = new BoardTab(parent, this, input.id(), content);
        tab = made;
        if (given.isEmpty()) {
            made.autosave().claimRestoredGame();
        }
        setPartName(made.activity().title());
        new Attention(made, this);
        getSite().getService(IContextService.class).activateContext(CONTEXT);
        made.panel().addDisposeListener(event -> close(made));
    }

    public Optional<BoardTab> tab() {
        BoardTab made = tab;
        return made == null ? Optional.empty() : Optional.of(made);
    }

    void setLabel(String title, TabState state) {
        setPartName(title);
        setTitleImage(state.icon());
        // Menus ask whether a command applies as they open, but the toolbar has to be told.
        getSite().getService(IEvaluationService.class).requestEvaluation(ISources.ACTIVE_EDITOR_NAME);
    }

    void setStatus(String text) {
        status = text;
        showStatus();
    }

    /** All boards share one status line, which belongs to the active one. */
    void showStatus() {
        if (getSite().getPage().getActiveEditor() == this) {
            // The window's own, since the editor's is hidden while a view has the focus, as the name prompt does.
            var editors = (SubStatusLineManager) getEditorSite().getActionBars().getStatusLineManager();
            ((IStatusLineManager) editors.getParent()).setMessage(status);
        }
    }

    private void close(BoardTab closing) {
        IWorkbenchWindow window = getSite().getWorkbenchWindow();
        closing.activity().suspend();
        closing.autosave().close(window.isClosing() || window.getWorkbench().isClosing());
        closing.activity().dispose();
    }

    @Override
    public String getTitleToolTip() {
        return tab().map(shown -> shown.activity().title() + " – "
                        + shown.activity().state().label())
                .orElse("");
    }

    @Override
    public void setFocus() {
        tab().ifPresent(shown -> shown.panel().setFocus());
    }
}
