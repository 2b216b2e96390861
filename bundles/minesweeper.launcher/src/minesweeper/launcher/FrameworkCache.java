package minesweeper.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What Equinox remembers between starts. It is trusted only after an orderly exit with the very same bundles. */
final class FrameworkCache {
    private final Path folder;
    private final Path seal;
    private final StringBuilder sources = new StringBuilder();

    FrameworkCache(Path folder) {
        this.folder = folder;
        seal = folder.resolve("seal.txt");
    }

    Path folder() {
        return folder;
    }

    /** Empties the cache unless it was sealed for these bundles and this language. */
    void open(List<Path> shipped, List<Path> droppedIn) throws IOException {
        sources.append(Locale.getDefault()).append('\n');
        shipped.forEach(jar -> describe(jar, sources));
        for (Path plugIn : droppedIn) {
            // A plug-in may be a folder.
            for (Path part : List.of(plugIn, plugIn.resolve("META-INF/MANIFEST.MF"), plugIn.resolve("plugin.xml"))) {
                describe(part, sources);
            }
        }
        boolean intact = Files.isRegularFile(seal) && Arrays.equals(Files.readAllBytes(seal), sealText());
        Folders.delete(intact ? seal : folder);
        Files.createDirectories(folder);
    }

    void close() {
        try {
            Files.write(seal, sealText());
        } catch (IOException diskFull) {
            // Without its seal the cache is made afresh at the next start.
            return;
        }
    }

    private byte[] sealText() throws IOException {
        var text = new StringBuilder(sources);
        try (Stream<Path> files = Files.walk(folder)) {
            files.filter(file -> Files.isRegularFile(file) && !file.equals(seal))
                    .sorted()
                    .forEach(file -> describe(file, text));
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static void describe(Path path, StringBuilder text) {
        File file = path.toFile();
        text.append(file).append(' ').append(file.length()).append(' ');
        text.append(file.lastModified()).append('\n');
    }
}
