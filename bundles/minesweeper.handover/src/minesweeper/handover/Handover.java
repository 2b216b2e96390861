package minesweeper.handover;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** What the launcher has to tell the window. It is offered as an OSGi service. */
public final class Handover {
    /** The exit status of a window that could not connect to the display. */
    public static final int NO_DISPLAY = 3;

    /**
     * The data folder could not be written at start, so the workspace is a temporary copy.
     *
     * @param isOver tries the data folder again
     */
    public record FolderFault(String notice, BooleanSupplier isOver) {}

    private final Mailbox<List<String>> requests = new Mailbox<>();
    private final Mailbox<String> notices = new Mailbox<>();
    private final Mailbox<FolderFault> folderFaults = new Mailbox<>();
    private final CompletableFuture<Boolean> terminated = new CompletableFuture<>();

    /** What each launch asked to have opened, this one first. */
    public Mailbox<List<String>> requests() {
        return requests;
    }

    /** Troubles that the player should hear of. */
    public Mailbox<String> notices() {
        return notices;
    }

    public Mailbox<FolderFault> folderFaults() {
        return folderFaults;
    }

    /** Runs the action, on any thread, when the system asks the program to end. */
    public void onTermination(Runnable action) {
        terminated.thenRun(action);
    }

    public void terminate() {
        terminated.complete(true);
    }
}
