package minesweeper.app;

import java.util.List;
import minesweeper.launcher.Session;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** Opens the one window. */
@NonNullByDefault({})
final class GameAdvisor extends WorkbenchAdvisor {
    @Override
    public String getInitialWindowPerspectiveId() {
        return PlayPerspective.ID;
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        return new WorkbenchWindowAdvisor(configurer) {
            @Override
            public void preWindowOpen() {
                configurer.setInitialSize(new Point(1100, 700));
            }

            @Override
            public void postWindowOpen() {
                Display display = Display.getCurrent();
                Session.current()
                        .requests()
                        .deliverTo(request -> display.asyncExec(() -> {
                            try {
                                Class.forName("minesweeper.ui.board.workbench.Boards")
                                        .getMethod("launch", IWorkbenchPage.class, List.class)
                                        .invoke(null, configurer.getWindow().getActivePage(), request);
                            } catch (ReflectiveOperationException e) {
                                e.printStackTrace();
                            }
                        }));
            }
        };
    }
}
