package minesweeper.launcher.instance;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/** Lets one window use a data folder at a time. The system frees the lock when its holder dies. */
public final class SingleInstance implements Closeable {
    private static final long RETRY_MILLIS = 50;

    public enum Claim {
        OURS,
        HANDED_OVER,
        NO_ANSWER
    }

    private final Path home;
    private final RequestSocket socket;
    private @Nullable FileChannel lockFile;

    public SingleInstance(Path home) {
        this.home = home;
        socket = new RequestSocket(home.resolve("window.address"));
    }

    /** Takes the folder and passes later launches' requests to the receiver, or sends ours to the folder's holder. */
    public Claim claim(List<String> request, Consumer<List<String>> receiver, Duration patience)
            throws InterruptedException {
        Claim claim = claim(request, patience);
        if (claim == Claim.OURS) {
            socket.listen(receiver);
        }
        return claim;
    }

    /** Takes the folder for a moment, in which a launch waits, or sends the request to the folder's holder. */
    public Claim claim(List<String> request, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        // The holder may be just starting or just leaving, so both ways are tried until one works.
        while (heldByAnother()) {
            Duration left = Duration.ofNanos(deadline - System.nanoTime());
            if (left.isNegative()) {
                return Claim.NO_ANSWER;
            }
            if (socket.send(request, left)) {
                return Claim.HANDED_OVER;
            }
            Thread.sleep(RETRY_MILLIS);
        }
        return Claim.OURS;
    }

    private boolean heldByAnother() {
        try {
            FileChannel file = lockFile;
            if (file == null) {
                Files.createDirectories(home);
                file = FileChannel.open(home.resolve("window.lock"), CREATE, WRITE);
                lockFile = file;
            }
            return file.tryLock() == null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return true;
        } catch (IOException cannotLock) {
            // A folder that is read-only or has no locks must not keep anyone from playing.
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            socket.close();
        } finally {
            FileChannel file = lockFile;
            if (file != null) {
                file.close();
            }
        }
    }
}
