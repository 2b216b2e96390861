package minesweeper.formats.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import minesweeper.engine.files.AtomicFile;
import minesweeper.engine.text.FileErrors;
import minesweeper.formats.FormatException;
import minesweeper.formats.Limits;

/** Whole files in and out, with the system's failures put into words. */
final class Disk {
    private Disk() {}

    static byte[] read(Path file, int maxMegabytes) throws FormatException {
        refuseFolder(file);
        try {
            Limits.checkBytes(Files.size(file), maxMegabytes);
            if (Files.isRegularFile(file)) {
                return Files.readAllBytes(file);
            }
            // A pipe does not know its size.
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes((maxMegabytes << 20) + 1);
                Limits.checkBytes(bytes.length, maxMegabytes);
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
            AtomicFile.write(file, bytes);
        } catch (NoSuchFileException e) {
            throw FormatException.of("noSuchFolder");
        } catch (IOException e) {
            throw FormatException.of("cannotWrite", FileErrors.reason(e));
        }
    }

    private static void refuseFolder(Path file) throws FormatException {
        if (Files.isDirectory(file)) {
            throw FormatException.of("isFolder");
        }
    }
}
