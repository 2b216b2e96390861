package minesweeper.store.recovery;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import minesweeper.store.SafeFiles;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Keeps threads and processes from opening the database while a salvage replaces it. The lock's file is made by the
 * first salvage, and stays: deleting it could leave two processes with a lock each.
 */
public final class SalvageLock implements AutoCloseable {
    /** A file lock belongs to the whole process, so its threads take turns. */
    private static final ReentrantLock TURN = new ReentrantLock();

    private @Nullable FileChannel channel;

    private SalvageLock() {}

    /** Takes the lock for a salvage. */
    public static SalvageLock take(Path database) throws IOException {
        return lock(database, false, StandardOpenOption.WRITE, StandardOpenOption.CREATE);
    }

    /** Waits for a salvage that is under way, and creates nothing. */
    public static SalvageLock await(Path database, boolean forWriting) throws IOException {
        return lock(database, !forWriting, forWriting ? StandardOpenOption.WRITE : StandardOpenOption.READ);
    }

    private static SalvageLock lock(Path database, boolean shared, StandardOpenOption... options) throws IOException {
        Path file = SafeFiles.withSuffix(database, ".lock");
        SalvageLock lock = new SalvageLock();
        TURN.lock();
        try {
            if (List.of(options).contains(StandardOpenOption.CREATE) || Files.exists(file)) {
                FileChannel opened = FileChannel.open(file, options);
                lock.channel = opened;
                opened.lock(0, Long.MAX_VALUE, shared);
            }
            return lock;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            FileChannel opened = channel;
            if (opened != null) {
                opened.close();
            }
        } finally {
            TURN.unlock();
        }
    }
}
