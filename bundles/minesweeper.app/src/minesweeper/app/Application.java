package minesweeper.app;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import minesweeper.app.keys.InputMethods;
import minesweeper.handover.Handover;
import minesweeper.store.DataFolder;
import minesweeper.ui.services.Services;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.util.Util;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.Version;

/** Runs the workbench, under our launcher or Eclipse's. */
public final class Application implements IApplication {
    private final BundleContext framework =
            FrameworkUtil.getBundle(Application.class).getBundleContext();

    @Override
    public Object start(@Nullable IApplicationContext context) throws IOException {
        Path dataFolder = DataFolder.ofThisUser();
        chooseWorkspace(dataFolder);
        // Replay files name the version too, and only our own launcher has set it.
        System.getProperties().putIfAbsent("minesweeper.version", release());
        Handover handover = handover();
        Display display;
        try {
            display = PlatformUI.createDisplay();
            InputMethods.keepOffCanvases(display);
        } catch (SWTError error) {
            if (error.code == SWT.ERROR_NO_HANDLES) {
                return Handover.NO_DISPLAY;
            }
            throw error;
        }
        // Finder sends an event for each file, even before the window opens. Other systems pass arguments, and on GTK
        // this listener would claim a name on the session bus.
        if (Util.isMac()) {
            display.addListener(SWT.OpenDocument, event -> handover.requests().post(List.of("file=" + event.text)));
        }
        try (Services services = Services.start(dataFolder)) {
            // As an OSGi service, every site of the workbench offers it.
            framework.registerService(Services.class, services, null);
            var advisor = new GameAdvisor(services, handover);
            return PlatformUI.createAndRunWorkbench(display, advisor) == PlatformUI.RETURN_OK ? 0 : 1;
        } finally {
            display.dispose();
        }
    }

    /** Unless it is told of one, Eclipse's launcher would make a workspace in the current folder. */
    private static void chooseWorkspace(Path dataFolder) throws IOException {
        Location workspace = Platform.getInstanceLocation();
        if (!workspace.isSet()) {
            // Equinox takes the path as it stands, with no escapes.
            workspace.set(
                    new URL(
                            "file",
                            "",
                            dataFolder.resolve("workspace").toFile().toURI().getPath()),
                    false);
        }
    }

    private String release() {
        Version version = framework.getBundle().getVersion();
        return new Version(version.getMajor(), version.getMinor(), version.getMicro()).toString();
    }

    /** Eclipse's launcher hands nothing over. */
    private Handover handover() {
        ServiceReference<Handover> offered = framework.getServiceReference(Handover.class);
        return offered == null ? new Handover() : framework.getService(offered);
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
        }
    }
}
