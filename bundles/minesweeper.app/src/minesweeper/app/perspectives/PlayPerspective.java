package minesweeper.app.perspectives;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** The boards, with a narrow hero board at their right. */
public final class PlayPerspective implements IPerspectiveFactory {
    public static final String ID = "minesweeper.perspective.play";

    @Override
    @NonNullByDefault({})
    public void createInitialLayout(IPageLayout layout) {
        Views.addFolder(layout, "heroes", IPageLayout.RIGHT, 0.75f, Views.HEROES);
    }
}
