package minesweeper.ui.services.notices;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;

/**
 * The writes to the data folder that are failing. They are tried again every few seconds, in order, and each notice lasts as long
 * as its fault. A full or read-only folder gets one notice, whatever met it. Any thread may call.
 */
public final class WriteFaults {
    private static final Texts TEXTS = Texts.of(WriteFaults.class);
    private static final int RETRY_MS = 3000;

    private record Fault(String notice, Runnable retry) {}

    private final Notices notices;
    private final Path dataFolder;
    private final Map<Object, Fault> faults = new LinkedHashMap<>();
    private final Set<String> shown = new HashSet<>();
    private final Job checker = Job.createSystem("Trying to write again", (ICoreRunnable) monitor -> check());
    private boolean stopped;

    public WriteFaults(Notices notices, Path dataFolder) {
        this.notices = notices;
        this.dataFolder = dataFolder;
    }

    /**
     * Reports a failure.
     *
     * @param writer whatever will tell of its success, as a key
     * @param retry starts another try, from any thread
     */
    public void failed(Object writer, StoreException failure, Runnable retry) {
        failed(writer, failure.reason(), failure.getMessage(), retry);
    }

    /** Reports a failure whose cause is not known. The text is for when the folder is neither full nor read-only. */
    public void failed(Object writer, String otherwise, Runnable retry) {
        failed(writer, diagnose(), otherwise, retry);
    }

    /** Reports a write that is not tried again. It gets a notice of its own only if the folder is not to blame. */
    public void failedOnce(String text) {
        if (diagnose() == StoreException.Reason.OTHER) {
            notices.show(text);
        } else {
            failed(text, text, () -> checkFolder(text));
        }
    }

    private void checkFolder(String writer) {
        if (diagnose() == StoreException.Reason.OTHER) {
            succeeded(writer);
        }
    }

    private synchronized void failed(Object writer, StoreException.Reason reason, String otherwise, Runnable retry) {
        String notice = switch (reason) {
            case DISK_FULL -> TEXTS.get("diskFull", dataFolder);
            case READ_ONLY -> TEXTS.get("readOnly", dataFolder);
            default -> otherwise;
        };
        if (shown.isEmpty() && !stopped) {
            checker.schedule(RETRY_MS);
        }
        faults.put(writer, new Fault(notice, retry));
        shown.add(notice);
        notices.show(notice);
    }

    public synchronized void succeeded(Object writer) {
        faults.remove(writer);
    }

    public synchronized void stopRetrying() {
        stopped = true;
        checker.cancel();
    }

    private StoreException.Reason diagnose() {
        return StoreException.diagnose(dataFolder.resolve("workspace"));
    }

    private void check() {
        withdrawMended().forEach(fault -> fault.retry().run());
    }

    /** Only now and then, since on a nearly full disk a notice would come and go with each write. */
    private synchronized List<Fault> withdrawMended() {
        for (String notice : List.copyOf(shown)) {
            if (faults.values().stream().map(Fault::notice).noneMatch(notice::equals)) {
                shown.remove(notice);
                notices.withdraw(notice);
            }
        }
        if (!shown.isEmpty() && !stopped) {
            checker.schedule(RETRY_MS);
        }
        return List.copyOf(faults.values());
    }
}
