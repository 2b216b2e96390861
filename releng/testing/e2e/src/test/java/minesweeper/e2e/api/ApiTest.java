package minesweeper.e2e.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import minesweeper.e2e.driver.Player;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the built product to the API that the manual of the last release shows, which is releng/testing/api.txt. */
class ApiTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("minesweeper.checkout"));
    private static final Pattern OUR_PACKAGE = Pattern.compile("minesweeper(\\.[a-z0-9]+)+(?=\\.[A-Z])");

    private static ExportedApi api;
    private static List<String> promised;

    @BeforeAll
    static void read() throws Exception {
        api = ExportedApi.of(Player.executable().getParent());
        promised = Files.readAllLines(CHECKOUT.resolve("releng/testing/api.txt"));
        Files.write(Path.of("target/api.txt"), api.signatures());
    }

    @Test
    void aReleasedSignatureGoesOnlyWithAnUpgradeStep() throws IOException {
        assertFalse(promised.isEmpty());
        String changelog = Files.readString(CHECKOUT.resolve("CHANGELOG.md"));
        List<String> unexplained = promised.stream()
                .filter(line -> !changelog.contains("`" + shortName(line) + "`"))
                .toList();
        assertEquals(
                "", linesOnlyIn(unexplained, api.signatures()), "These are gone, and CHANGELOG.md does not name them");
    }

    /** Such as {@code BoardSize} or {@code BoardSize.cells}. */
    private static String shortName(String signature) {
        String declaration = signature.strip().replaceFirst("(\\(| is a ).*", "");
        return OUR_PACKAGE
                .matcher(declaration.substring(declaration.lastIndexOf(' ') + 1))
                .replaceFirst("")
                .substring(1);
    }

    @Test
    void noExportedSignatureNamesAnInternalType() {
        List<String> named = OUR_PACKAGE
                .matcher(String.join("\n", api.signatures()))
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
        assertEquals("", linesOnlyIn(named, api.bundleByPackage().keySet()));
    }

    @Test
    void everythingExportedHasJavadoc() throws Exception {
        List<String> undocumented = new ArrayList<>();
        for (var export : api.bundleByPackage().entrySet()) {
            Path sources = CHECKOUT.resolve(Path.of("bundles", export.getValue(), "src"));
            undocumented.addAll(
                    MissingJavadoc.in(sources.resolve(export.getKey().replace('.', '/'))));
        }
        assertEquals(List.of(), undocumented);
    }

    private static String linesOnlyIn(Collection<String> these, Collection<String> others) {
        return String.join(
                "\n", these.stream().filter(line -> !others.contains(line)).toList());
    }
}
