package minesweeper.launcher.equinox;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.launcher.folders.Folders;

/** What Equinox remembers between starts. It is trusted only after an orderly exit with the very same bundles. */
record FrameworkCache(Path folder, List<Path> shipped, List<Path> droppedIn) {
    private static final String SEAL = "seal.txt";

    /** Unless the cache is intact, starts it afresh: from the seed if that is intact, or else empty. */
    void open(Path seed) throws IOException {
        if (isIntact()) {
            Files.delete(folder.resolve(SEAL));
            return;
        }
        Folders.delete(folder);
        Files.createDirectories(folder);
        var prepared = new FrameworkCache(seed, shipped, List.of());
        if (prepared.isIntact()) {
            for (Path file : prepared.files()) {
                Folders.copy(file, folder.resolve(seed.relativize(file)));
            }
        }
    }

    void seal() {
        try {
            Files.write(folder.resolve(SEAL), sealText());
        } catch (IOException diskFull) {
            // Without its seal the cache is made afresh at the next start.
            return;
        }
    }

    private boolean isIntact() throws IOException {
        Path seal = folder.resolve(SEAL);
        return Files.isReadable(seal) && Arrays.equals(Files.readAllBytes(seal), sealText());
    }

    private byte[] sealText() throws IOException {
        var text = new StringBuilder();
        shipped.forEach(jar -> describe(jar, text));
        for (Path plugIn : droppedIn) {
            // A plug-in may be a folder.
            for (Path part : List.of(plugIn, plugIn.resolve("META-INF/MANIFEST.MF"), plugIn.resolve("plugin.xml"))) {
                describe(part, text);
            }
        }
        files().forEach(file -> describe(file, text));
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> Files.isRegularFile(file) && !file.endsWith(SEAL))
                    .sorted()
                    .toList();
        }
    }

    private static void describe(Path path, StringBuilder text) {
        File file = path.toFile();
        text.append(file).append(' ').append(file.length()).append(' ');
        text.append(file.lastModified()).append('\n');
    }
}
