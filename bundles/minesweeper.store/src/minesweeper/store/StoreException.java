package minesweeper.store;

import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.engine.files.Volume;
import minesweeper.engine.text.FileErrors;
import minesweeper.engine.text.Texts;

/** Something could not be kept or read. The message tells the player what and why. */
public final class StoreException extends Exception {
    /** The cause, so that a caller can report each one once. */
    public enum Reason {
        DISK_FULL,
        READ_ONLY,
        DAMAGED,
        NEWER_VERSION,
        BUSY,
        NOT_FOUND,
        OTHER
    }

    private static final Texts TEXTS = Texts.of(StoreException.class);

    /** With less room than this, a failed write is put down to the disk being full. */
    private static final long NEARLY_FULL_BYTES = 256 * 1024;

    private final Reason reason;

    public StoreException(Reason reason, String key, Object... arguments) {
        super(TEXTS.get(key, arguments));
        this.reason = reason;
    }

    /** Words a failure as what cannot be done, which is a message key, and why. */
    public static StoreException of(String what, Reason reason, Path place, Object detail) {
        return new StoreException(reason, what, TEXTS.get("because." + reason, place, detail));
    }

    /** Looks at the disk for the cause of a failed write, since the error's own text differs by system. */
    public static StoreException ofWriting(String what, Path file, Exception cause) {
        StoreException failure = of(what, diagnose(file), file, FileErrors.reason(cause));
        failure.initCause(cause);
        return failure;
    }

    /** Says why a file cannot be written: {@code READ_ONLY}, {@code DISK_FULL} or {@code OTHER}. */
    public static Reason diagnose(Path file) {
        if (isReadOnly(file)) {
            return Reason.READ_ONLY;
        }
        return Volume.lacksRoom(nearestExisting(file), NEARLY_FULL_BYTES) ? Reason.DISK_FULL : Reason.OTHER;
    }

    /** Tells whether a file, or the folder that it is or would be in, cannot be written. */
    public static boolean isReadOnly(Path file) {
        return !Volume.isWritable(nearestExisting(file))
                || !Volume.isWritable(nearestExisting(file.toAbsolutePath().resolveSibling("")));
    }

    private static Path nearestExisting(Path file) {
        Path path = file.toAbsolutePath();
        while (!Files.exists(path) && path.getParent() != null) {
            path = path.getParent();
        }
        return path;
    }

    public Reason reason() {
        return reason;
    }
}
