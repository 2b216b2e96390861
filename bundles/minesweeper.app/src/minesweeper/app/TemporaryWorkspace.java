package minesweeper.app;

import minesweeper.engine.text.Texts;
import minesweeper.handover.Handover;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.swt.widgets.Display;

/** Tells the player what is not kept in a run that began on a full or read-only data folder. */
record TemporaryWorkspace(Handover.FolderFault fault, Services services) {
    private static final Texts TEXTS = Texts.of(TemporaryWorkspace.class);

    /** Long enough for the fault's own notice to be withdrawn first. */
    private static final int AFTERMATH_MILLIS = 4000;

    void report() {
        services.writeFaults().failed(this, fault.notice(), this::tryAgain);
    }

    /** Games go straight to the data folder, but a running workbench cannot move its workspace. */
    private void tryAgain() {
        if (fault.isOver().getAsBoolean()) {
            services.writeFaults().succeeded(this);
            Runnable tell = () -> services.notices().show(TEXTS.get("workspaceNotKept"));
            UiThread.later(() -> Display.getCurrent().timerExec(AFTERMATH_MILLIS, tell));
        }
    }
}
