package minesweeper.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import minesweeper.engine.text.FileErrors;

/** Whole files in and out, with the system's failures put into words. */
final class Disk {
    private Disk() {}

    static byte[] read(Path file) throws FormatException {
        refuseFolder(file);
        try {
            Limits.checkBytes(Files.size(file));
            if (Files.isRegularFile(file)) {
                return Files.readAllBytes(file);
            }
            // A pipe does not know its size.
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(Limits.MAX_BYTES + 1);
                Limits.checkBytes(bytes.length);
                return bytes;
            }
        } catch (NoSuchFileException e) {
            throw FormatException.of("noSuchFile");
        } catch (IOException e) {
            throw FormatException.of("cannotRead", FileErrors.reason(e));
        }
    }

    /** Writes beside the file and then renames, so that a failure leaves what was there. */
    static void write(Path file, byte[] bytes) throws FormatException {
        refuseFolder(file);
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            if (Files.exists(target) && !(Files.isRegularFile(target) && Files.isWritable(target))) {
                throw new AccessDeniedException(target.toString());
            }
            Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
            try {
                fill(draft, bytes);
                keepPermissions(target, draft);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (NoSuchFileException e) {
            throw FormatException.of("noSuchFolder");
        } catch (IOException e) {
            throw FormatException.of("cannotWrite", FileErrors.reason(e));
        }
    }

    private static void fill(Path draft, byte[] bytes) throws IOException {
        try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            ByteBuffer rest = ByteBuffer.wrap(bytes);
            while (rest.hasRemaining()) {
                out.write(rest);
            }
            out.force(false);
        }
    }

    private static void keepPermissions(Path old, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null && Files.exists(old)) {
            view.setPermissions(Files.getPosixFilePermissions(old));
        }
    }

    private static void refuseFolder(Path file) throws FormatException {
        if (Files.isDirectory(file)) {
            throw FormatException.of("isFolder");
        }
    }
}
