package minesweeper.ui.analysis.lessons;

import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.part.EditorPart;

/** The lessons as the workbench knows them. */
public final class LessonsEditor extends EditorPart {
    static final String ID = "minesweeper.editor.lessons";

    private Optional<LessonTab> tab = Optional.empty();

    @Override
    @NonNullByDefault({})
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
    }

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        tab = Optional.of(new LessonTab(parent, getSite()));
        resume();
    }

    void resume() {
        tab.ifPresent(LessonTab::resume);
    }

    @Override
    public void setFocus() {
        tab.ifPresent(LessonTab::setFocus);
    }

    @Override
    public boolean isDirty() {
        return false;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSave(@Nullable IProgressMonitor monitor) {}

    @Override
    public void doSaveAs() {}
}
