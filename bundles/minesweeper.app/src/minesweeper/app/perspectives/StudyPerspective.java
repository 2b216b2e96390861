package minesweeper.app.perspectives;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** The boards, with the study tools beside them: a laptop has no height to spare for a table below Expert. */
public final class StudyPerspective implements IPerspectiveFactory {
    public static final String ID = "minesweeper.perspective.study";

    @Override
    @NonNullByDefault({})
    public void createInitialLayout(IPageLayout layout) {
        Views.addFolder(
                layout, "study", IPageLayout.RIGHT, 0.48f, Views.HISTORY, Views.CHARTS, Views.COACH, Views.HEROES);
    }
}
