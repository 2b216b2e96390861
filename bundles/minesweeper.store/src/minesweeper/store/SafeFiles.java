package minesweeper.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;

/** File operations that never leave half a file, and never lose an old one. */
public final class SafeFiles {
    interface Content {
        void writeTo(OutputStream out) throws IOException, StoreException;
    }

    private SafeFiles() {}

    /** Writes a file whole or not at all. */
    static void replace(Path file, Content content) throws IOException, StoreException {
        Path part = withSuffix(file, ".part");
        try {
            try (FileChannel channel = FileChannel.open(
                    part, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(false);
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    /** Renames a damaged file, and those named like it plus a suffix, to a name not used before, and returns that. */
    public static Path setAside(Path file, String... companions) throws IOException {
        Path aside = withSuffix(file, ".damaged-1");
        for (int number = 2; isTaken(aside, companions); number++) {
            aside = withSuffix(file, ".damaged-" + number);
        }
        // The companions go first, so that a fresh file never meets the old ones.
        for (String suffix : companions) {
            if (Files.exists(withSuffix(file, suffix))) {
                Files.move(withSuffix(file, suffix), withSuffix(aside, suffix));
            }
        }
        return Files.move(file, aside);
    }

    private static boolean isTaken(Path file, String[] companions) {
        return Files.exists(file) || Stream.of(companions).anyMatch(suffix -> Files.exists(withSuffix(file, suffix)));
    }

    static Path withSuffix(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
