package minesweeper.app;

import java.util.List;
import minesweeper.launcher.Session;
import minesweeper.store.DataFolder;
import minesweeper.ui.services.Services;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/** Runs the workbench. */
public final class Application implements IApplication {
    @Override
    public Object start(@Nullable IApplicationContext context) {
        Display display;
        try {
            display = PlatformUI.createDisplay();
        } catch (SWTError error) {
            if (error.code == SWT.ERROR_NO_HANDLES) {
                return Session.NO_DISPLAY;
            }
            throw error;
        }
        // Where other systems pass arguments, Finder sends an event for each file, even before the window opens.
        display.addListener(
                SWT.OpenDocument, event -> Session.current().requests().post(List.of("file=" + event.text)));
        try (Services services = Services.start(DataFolder.ofThisUser())) {
            // As an OSGi service, every site of the workbench offers it.
            FrameworkUtil.getBundle(Application.class)
                    .getBundleContext()
                    .registerService(Services.class, services, null);
            return PlatformUI.createAndRunWorkbench(display, new GameAdvisor(services)) == PlatformUI.RETURN_OK ? 0 : 1;
        } finally {
            display.dispose();
        }
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
        }
    }
}
