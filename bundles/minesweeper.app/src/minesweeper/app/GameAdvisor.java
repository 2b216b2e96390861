package minesweeper.app;

import minesweeper.app.look.Theme;
import minesweeper.app.perspectives.PlayPerspective;
import minesweeper.handover.Handover;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.Heartbeat;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** Sets up the workbench, which has one window. */
@NonNullByDefault({})
final class GameAdvisor extends WorkbenchAdvisor {
    private final Services services;
    private final Handover handover;
    private GameWindowAdvisor window;
    private boolean terminating;

    GameAdvisor(Services services, Handover handover) {
        this.services = services;
        this.handover = handover;
    }

    @Override
    public void initialize(IWorkbenchConfigurer configurer) {
        configurer.setSaveAndRestore(true);
        Theme.follow(configurer.getWorkbench().getDisplay(), services.settings());
    }

    /** The window comes from the model. The inherited method would only start a thread and wait for it. */
    @Override
    public boolean openWindows() {
        return true;
    }

    @Override
    public void postStartup() {
        if (Boolean.getBoolean("minesweeper.heartbeat")) {
            Heartbeat.start();
        }
        window.takeRequests(handover.requests());
        handover.restores().deliverTo(preferences -> UiThread.later(() -> services.showRestored(preferences)));
        handover.notices().deliverTo(services.notices()::show);
        handover.folderFaults().deliverTo(fault -> new TemporaryWorkspace(fault, services).report());
        // No sooner, since a workbench that is still starting cannot close in order.
        UiThread.later(() -> handover.onTermination(() -> UiThread.later(this::endWithoutAsking)));
    }

    /** The system does not wait for an answer. */
    private void endWithoutAsking() {
        terminating = true;
        PlatformUI.getWorkbench().close();
    }

    @Override
    public boolean preShutdown() {
        return terminating
                || ExitQuestion.allowsExit(
                        PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell(), services);
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return PlayPerspective.ID;
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        window = new GameWindowAdvisor(configurer, services);
        return window;
    }
}
