package minesweeper.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Moves damaged files out of the way without losing them. */
public final class SafeFiles {
    private SafeFiles() {}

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

    public static Path withSuffix(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
