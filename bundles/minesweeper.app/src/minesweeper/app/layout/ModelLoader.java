package minesweeper.app.layout;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import minesweeper.engine.text.FileErrors;
import minesweeper.engine.text.Texts;
import minesweeper.store.SafeFiles;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.widgets.Screens;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.internal.workbench.E4Workbench;
import org.eclipse.e4.ui.internal.workbench.ResourceHandler;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Monitor;

/** Starts from the workbench's default model every time, and puts the saved {@link Arrangement} into it. */
@SuppressWarnings("restriction") // ResourceHandler, E4Workbench
public final class ModelLoader extends ResourceHandler {
    private static final Texts TEXTS = Texts.of(ModelLoader.class);

    /** Room for Expert beside the hero board. */
    private static final int FIRST_WIDTH = 1180;

    private static final int FIRST_HEIGHT = 760;

    /** What the window manager's title bar and border may add. */
    private static final int FRAME = 40;

    /** Less than a window that hugs Beginner. */
    private static final int SMALLEST = 100;

    private final IEclipseContext context;

    @Inject
    public ModelLoader(IEclipseContext context) {
        super(false, false);
        this.context = context;
    }

    @Override
    public Resource loadMostRecentModel() {
        Resource resource = super.loadMostRecentModel();
        // With this mark the workbench would impose a size of its own.
        context.remove(E4Workbench.NO_SAVED_MODEL_FOUND);
        var application = (MApplication) resource.getContents().get(0);
        // Eclipse internal: the add-ons' names. The second would give the application menu of macOS to the IDE's
        // commands.
        application
                .getAddons()
                .removeIf(addon -> addon.getContributionURI().matches(".*\\.(MinMaxAddon|CocoaUIHandler)"));
        MWindow window = application.getChildren().get(0);
        restore(window);
        if (!isOnScreen(window)) {
            centre(window);
        }
        return resource;
    }

    private void restore(MWindow window) {
        LayoutFile file = LayoutFile.ofThisWorkspace();
        try {
            if (Files.exists(file.path())) {
                MWindow saved = file.read();
                OldLayouts.convert(saved, context.get(Services.class).savedTabs());
                Arrangement.restore(saved, window);
            }
        } catch (IOException damaged) {
            setAside(file, context.get(Services.class));
        }
    }

    private static void setAside(LayoutFile file, Services services) {
        try {
            services.notices().show(TEXTS.get("layoutDamaged", SafeFiles.setAside(file.path())));
        } catch (IOException failure) {
            // The next layout that is written ends this fault.
            services.writeFaults().failed(file, TEXTS.get("layoutNotSaved", FileErrors.reason(failure)), () -> {});
        }
    }

    private static boolean isOnScreen(MWindow window) {
        var bounds = new Rectangle(window.getX(), window.getY(), window.getWidth(), window.getHeight());
        for (Monitor monitor : Display.getCurrent().getMonitors()) {
            Rectangle screen = monitor.getBounds();
            Rectangle seen = screen.intersection(bounds);
            if (seen.width >= SMALLEST && seen.height >= SMALLEST && bounds.height <= screen.height + FRAME) {
                return true;
            }
        }
        return false;
    }

    private static void centre(MWindow window) {
        Monitor monitor = Display.getCurrent().getPrimaryMonitor();
        Rectangle screen = Screens.room(monitor);
        window.setWidth(Math.min(FIRST_WIDTH, screen.width - FRAME));
        window.setHeight(Math.min(FIRST_HEIGHT, screen.height - FRAME));
        if (Screens.isLow(monitor)) {
            window.getTags().add(IPresentationEngine.WINDOW_MAXIMIZED_TAG);
        }
        window.setX(screen.x + (screen.width - window.getWidth()) / 2);
        window.setY(screen.y + (screen.height - window.getHeight()) / 2);
    }
}
