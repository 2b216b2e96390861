package minesweeper.e2e.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Texts are asked for by key, so the compiler cannot see that one is missing, unused or short of an argument. */
class TextKeysTest {
    private static final Path BUNDLES = Path.of(System.getProperty("minesweeper.checkout"), "bundles");
    private static final Pattern LITERAL = Pattern.compile("\"((?:\\\\.|[^\"\\\\\n])*)\"");
    private static final Pattern CALL = Pattern.compile("TEXTS\\.get\\(\\s*\"([^\"]+)\"(?=\\s*[,)])");
    private static final Pattern SLOT = Pattern.compile("\\{(\\d+)[,}]");
    private static final List<Owner> ALL = new ArrayList<>();

    private record Owner(String name, Properties texts, String sources) {}

    @BeforeAll
    static void read() throws IOException {
        try (Stream<Path> folders = Files.list(BUNDLES)) {
            for (Path folder :
                    folders.filter(one -> !one.toString().endsWith(".tests")).toList()) {
                String name = folder.getFileName().toString();
                Path root = folder.resolve("src").resolve(name.replace('.', '/'));
                if (Files.isDirectory(root)) {
                    ALL.add(new Owner(name, textsIn(root), sourcesIn(root)));
                }
            }
        }
        assertTrue(
                ALL.stream().anyMatch(bundle -> CALL.matcher(bundle.sources()).find()));
    }

    private static Properties textsIn(Path root) throws IOException {
        Properties texts = new Properties();
        if (Files.exists(root.resolve("messages.properties"))) {
            texts.load(new StringReader(Files.readString(root.resolve("messages.properties"))));
        }
        return texts;
    }

    private static String sourcesIn(Path root) throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(one -> one.toString().endsWith(".java")).toList()) {
                sources.append(Files.readString(file).replaceAll("'(\\\\.|[^'\\\\])'", "0"));
            }
        }
        return sources.toString();
    }

    @Test
    void everyTextThatIsAskedForExistsAndIsGivenItsArguments() {
        List<String> faults = new ArrayList<>();
        for (Owner bundle : ALL) {
            CALL.matcher(bundle.sources()).results().forEach(call -> {
                String text = bundle.texts().getProperty(call.group(1));
                if (text == null || slotsOf(text) > argumentsFrom(bundle.sources(), call.end())) {
                    faults.add(bundle.name() + " " + call.group(1));
                }
            });
        }
        assertEquals(List.of(), faults);
    }

    /** A key may be put together, as in {@code "grade." + id} or {@code key + ".meaning"}, or be a constant's id. */
    @Test
    void everyTextIsUsed() {
        List<String> unused = new ArrayList<>();
        for (Owner bundle : ALL) {
            Set<String> literals = LITERAL.matcher(bundle.sources())
                    .results()
                    .map(literal -> literal.group(1))
                    .collect(Collectors.toSet());
            for (String key : bundle.texts().stringPropertyNames()) {
                String family = key.split("\\.")[0];
                String constant = family.toUpperCase(Locale.ROOT).replace('-', '_');
                if (Stream.of(key, family, family + ".").noneMatch(literals::contains)
                        && !(family.contains("-") && bundle.sources().contains(constant))) {
                    unused.add(bundle.name() + " " + key);
                }
            }
        }
        assertEquals(List.of(), unused);
    }

    private static int slotsOf(String text) {
        return SLOT.matcher(text)
                .results()
                .mapToInt(slot -> Integer.parseInt(slot.group(1)) + 1)
                .max()
                .orElse(0);
    }

    /** Counts the commas from here to the bracket that closes the call. */
    private static int argumentsFrom(String source, int start) {
        int commas = 0;
        int depth = 0;
        for (int at = start; depth >= 0; at++) {
            switch (source.charAt(at)) {
                case '(' -> depth++;
                case ')' -> depth--;
                case ',' -> commas += depth == 0 ? 1 : 0;
                case '"' -> at = endOfLiteral(source, at);
                default -> {}
            }
        }
        return commas;
    }

    private static int endOfLiteral(String source, int start) {
        Matcher literal = LITERAL.matcher(source);
        assertTrue(literal.find(start));
        return literal.end() - 1;
    }
}
