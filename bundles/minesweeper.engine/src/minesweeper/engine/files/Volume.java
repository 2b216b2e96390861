package minesweeper.engine.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Asks whether a write can work. Where the system cannot describe the volume, as for a network share under Wine, Java's
 * short ways of asking answer "read-only" and "full".
 */
public final class Volume {
    private Volume() {}

    public static boolean isWritable(Path path) {
        try {
            path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
            return true;
        } catch (AccessDeniedException denied) {
            return false;
        } catch (IOException noClearAnswer) {
            return path.toFile().canWrite();
        }
    }

    public static boolean lacksRoom(Path path, long bytes) {
        try {
            return Files.getFileStore(path).getUsableSpace() < bytes;
        } catch (IOException noClearAnswer) {
            return false;
        }
    }
}
