package minesweeper.app.perspectives;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PlatformUI;

/** The views that the perspectives arrange. Other bundles contribute them, and any may be absent. */
final class Views {
    static final String HEROES = "minesweeper.view.heroes";
    static final String HISTORY = "minesweeper.view.history";
    static final String CHARTS = "minesweeper.view.charts";
    static final String COACH = "minesweeper.view.coach";

    private Views() {}

    /** Puts those of the views that are installed in a stack at one side of the boards. */
    static void addFolder(IPageLayout layout, String name, int side, float ratio, String... views) {
        List<String> installed = Stream.of(views)
                .filter(id -> PlatformUI.getWorkbench().getViewRegistry().find(id) != null)
                .toList();
        if (!installed.isEmpty()) {
            IFolderLayout folder =
                    layout.createFolder("minesweeper.folder." + name, side, ratio, layout.getEditorArea());
            installed.forEach(folder::addView);
        }
    }
}
