package minesweeper.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.Path;

/** Asks the system what may be written. */
final class Access {
    private Access() {}

    /** {@code Files.isWritable} also says no when Windows cannot describe the volume, as for a share under Wine. */
    static boolean isWritable(Path path) {
        try {
            path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
            return true;
        } catch (AccessDeniedException denied) {
            return false;
        } catch (IOException noClearAnswer) {
            return path.toFile().canWrite();
        }
    }
}
