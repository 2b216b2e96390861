package minesweeper.handover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** What the launcher has to tell the window. It is offered as an OSGi service. */
public final class Handover {
    /** The exit status of a window that could not connect to the display. */
    public static final int NO_DISPLAY = 3;

    private static final String RESTORED = "restored";

    /**
     * The data folder could not be written at start, so the workspace is a temporary copy.
     *
     * @param isOver tries the data folder again
     */
    public record FolderFault(String notice, BooleanSupplier isOver) {}

    private final Mailbox<List<String>> requests = new Mailbox<>();
    private final Mailbox<Map<String, String>> restores = new Mailbox<>();
    private final Mailbox<String> notices = new Mailbox<>();
    private final Mailbox<FolderFault> folderFaults = new Mailbox<>();
    private final CompletableFuture<Boolean> terminated = new CompletableFuture<>();

    /** What each launch asked to have opened, this one first. */
    public Mailbox<List<String>> requests() {
        return requests;
    }

    /** The preferences after each restore on the command line, which has changed the store too. */
    public Mailbox<Map<String, String>> restores() {
        return restores;
    }

    /** Returns what the command line sends to the open window after a restore. */
    public static List<String> restoreRequest(Map<String, String> preferences) {
        List<String> request = new ArrayList<>(List.of(RESTORED));
        preferences.forEach((key, value) -> request.addAll(List.of(key, value)));
        return request;
    }

    /** Takes what another launch has sent. */
    public void receive(List<String> request) {
        if (request.indexOf(RESTORED) != 0) {
            requests.post(request);
            return;
        }
        Map<String, String> preferences = new HashMap<>();
        for (int at = 1; at + 1 < request.size(); at += 2) {
            preferences.put(request.get(at), request.get(at + 1));
        }
        restores.post(preferences);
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
