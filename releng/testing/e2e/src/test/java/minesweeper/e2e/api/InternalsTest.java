package minesweeper.e2e.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps true the list that someone who upgrades Eclipse goes through. */
class InternalsTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("minesweeper.checkout"));
    private static final Pattern USE = Pattern.compile("org\\.eclipse\\.[\\w.]*internal\\.|setAccessible");
    private static final Pattern MARK = Pattern.compile("Eclipse internal|\"restriction\"");

    @Test
    void eachUseOfAnEclipseInternalIsMarkedAndListed() throws IOException {
        Set<String> marked = new TreeSet<>();
        for (Path file : shippedSources()) {
            String source = Files.readString(file);
            if (MARK.matcher(source).find()) {
                marked.add(file.getFileName().toString().replace(".java", ""));
            } else {
                assertFalse(USE.matcher(source).find(), file + " has an unmarked use");
            }
        }
        List<String> listed = Files.readAllLines(CHECKOUT.resolve("CONTRIBUTING.md")).stream()
                .dropWhile(line -> !line.equals("### Eclipse internals"))
                .takeWhile(line -> !line.startsWith("## "))
                .filter(line -> line.startsWith("| `"))
                .map(line -> line.split("`")[1])
                .toList();
        assertEquals(marked, new TreeSet<>(listed));
    }

    private static List<Path> shippedSources() throws IOException {
        Path bundles = CHECKOUT.resolve("bundles");
        try (Stream<Path> files = Files.walk(bundles)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .filter(file ->
                            !bundles.relativize(file).getName(0).toString().endsWith(".tests"))
                    .toList();
        }
    }
}
