package minesweeper.app;

import minesweeper.app.look.Theme;
import minesweeper.launcher.Session;
import minesweeper.ui.board.workbench.UiThread;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** Sets up the workbench, which has one window. */
@NonNullByDefault({})
final class GameAdvisor extends WorkbenchAdvisor {
    @Override
    public void initialize(IWorkbenchConfigurer configurer) {
        configurer.setSaveAndRestore(true);
        IWorkbench workbench = configurer.getWorkbench();
        Theme.follow(workbench.getDisplay());
        Session.current().onTermination(() -> UiThread.later(workbench::close));
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return PlayPerspective.ID;
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        return new GameWindowAdvisor(configurer);
    }
}
