package minesweeper.app;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** The boards, with the history and charts below them and the coach at their right. */
public final class StudyPerspective implements IPerspectiveFactory {
    public static final String ID = "minesweeper.perspective.study";

    @Override
    @NonNullByDefault({})
    public void createInitialLayout(IPageLayout layout) {
        Views.addFolder(layout, "advice", IPageLayout.RIGHT, 0.7f, Views.COACH, Views.HEROES);
        Views.addFolder(layout, "games", IPageLayout.BOTTOM, 0.6f, Views.HISTORY, Views.CHARTS);
    }
}
