package minesweeper.ui.learning.journey;

import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.ui.board.editor.CleanEditor;
import minesweeper.ui.board.editor.WithSideView;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** The journey's tab as the workbench knows it. */
public final class JourneyEditor extends CleanEditor implements WithSideView {
    private static final String ID = "minesweeper.editor.lessons";

    private Optional<JourneyTab> tab = Optional.empty();

    /** Shows the one tab, which is opened if need be. */
    static Optional<JourneyTab> open(IWorkbenchPage page) {
        try {
            return page.openEditor(new JourneyInput(), ID) instanceof JourneyEditor editor
                    ? editor.tab
                    : Optional.empty();
        } catch (PartInitException e) {
            throw new IllegalStateException("The journey is part of this bundle", e);
        }
    }

    static Optional<JourneyTab> find(IWorkbenchPage page) {
        return Stream.of(page.getEditorReferences())
                .flatMap(reference -> reference.getEditor(false) instanceof JourneyEditor editor
                        ? editor.tab.stream()
                        : Stream.<JourneyTab>empty())
                .findFirst();
    }

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        JourneyTab made = new JourneyTab(parent, getSite());
        tab = Optional.of(made);
        made.resume();
    }

    @Override
    public Optional<String> sideView() {
        return Optional.of(JOURNEY);
    }

    @Override
    public void setFocus() {
        tab.ifPresent(JourneyTab::setFocus);
    }
}
