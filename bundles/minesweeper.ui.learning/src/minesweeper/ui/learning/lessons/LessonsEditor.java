package minesweeper.ui.learning.lessons;

import java.util.Optional;
import minesweeper.ui.board.editor.CleanEditor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;

/** The lessons as the workbench knows them. */
public final class LessonsEditor extends CleanEditor {
    static final String ID = "minesweeper.editor.lessons";

    private Optional<LessonTab> tab = Optional.empty();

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
}
