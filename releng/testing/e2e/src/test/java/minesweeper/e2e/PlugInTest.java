package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Grid;
import minesweeper.e2e.driver.Outcome;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Builds the examples of docs/extending.md from the page's own text, and plays them. */
class PlugInTest {
    private static final Pattern FILE = Pattern.compile("(?ms)^`([\\w.]+)`:\n\n```\\w*\n(.*?)^```$");
    private static final Pattern BUILD = Pattern.compile("(?ms)^```sh\n(.*?)^```$");

    private static final int CLASSIC_FLOOR = 0xC8C8C8;
    private static final int GRASS = 0x82C85A;
    private static final int SOIL = 0xE6CDA0;
    private static final int FOOTPRINT = 0xC828A0;

    @RegisterExtension
    Player player = new Player();

    @Test
    void theExampleSkinIsOfferedInThePreferencesAndDrawn() throws Exception {
        follow(skinExample());
        Window window = player.open(Sample.BOARD);

        Desktop desktop = player.desktop();
        desktop.press("ctrl+comma");
        desktop.awaitFocus("Preferences");
        desktop.press("Down Down");
        awaitPreview(CLASSIC_FLOOR);
        desktop.press("alt+s End");
        awaitPreview(SOIL);
        desktop.press("alt+a Escape");
        desktop.awaitFocus(Window.TITLE);

        awaitCorner(window, 3, 0, GRASS);
        window.click(3, 0);
        awaitCorner(window, 3, 0, SOIL);
        window.exit();
        assertEquals("example.meadow", player.preferences().getProperty("skin"));
    }

    @Test
    void theExampleDealerDealsAndTheExampleOverlayIsDrawn() throws Exception {
        follow(page());
        player.prefer("dealing", "example.free-row");
        winTheFreeRow(player.play("8x3/16"));
    }

    @Test
    void aPlugInThatWasBuiltAgainstTheFirstReleaseStillRuns() throws Exception {
        Outcome.output(new ProcessBuilder(
                "cp", "-R", "fixtures/1.0.0-plug-in", player.home().toString()));
        player.prefer("skin", "example.meadow");
        player.prefer("dealing", "example.free-row");
        Window window = player.launch("play", "--level", "8x3/16");
        awaitCorner(window, 0, 0, GRASS);
        // The skin leaves the counters to the interface's default methods, which draw Classic's.
        Wait.untilEquals("016", window::minesLeft);
        winTheFreeRow(window);
    }

    @Test
    void aFragmentOfAShippedBundleAddsItsExtensions() throws Exception {
        follow(skinExample()
                .replace("plugin.xml", "fragment.xml")
                .replaceFirst("Require-Bundle: .*", "Fragment-Host: minesweeper.ui.board"));
        player.prefer("skin", "example.meadow");
        awaitCorner(player.launch("play"), 0, 0, GRASS);
    }

    @Test
    void brokenPlugInsAreReportedAndTheGameStartsWithoutThem() throws Exception {
        player.expectFault();
        follow(skinExample().replace("org.eclipse.swt\n", "org.eclipse.swt, example.absent\n"));
        rename("needy.jar");
        follow(skinExample().replace("example.meadow;", "example.torn;").replace("</plugin>", ""));
        rename("torn.jar");
        follow(skinExample().replace("example.meadow;", "example.faulty;").replace("sign(tile);", "null;"));
        Files.writeString(player.home().resolve("plugins/letter.jar"), "Dear player");
        Files.writeString(
                Files.createDirectories(player.home().resolve("plugins/german/META-INF"))
                        .resolve("MANIFEST.MF"),
                "Bundle-ManifestVersion: 2\nBundle-SymbolicName: example.german\nFragment-Host: minesweeper.ui.board\n");
        player.prefer("skin", "example.meadow");

        // The board is read by Classic's colours.
        Window window = player.open(Sample.BOARD);
        window.awaitTrace("notice", 4);
        List<String> notices = window.traces("notice");
        for (String cause : List.of(
                "needy.jar .*example.absent",
                "torn.jar .*malformed",
                "letter.jar .*not an OSGi",
                "german .*no fragment.xml",
                "example.faulty")) {
            assertTrue(notices.stream().anyMatch(Pattern.compile(cause).asPredicate()), cause + " in " + notices);
        }
        assertEquals(
                "won",
                player.finish(window, () -> Sample.win(Sample.begin(window))).result());
    }

    /** Every row but the first is all mines, so only the example dealer's board can be won by opening that row. */
    private void winTheFreeRow(Window window) throws Exception {
        window.click(0, 0);
        awaitCorner(window, 0, 0, FOOTPRINT);

        Row game = player.finish(window, () -> {
            for (int x = 1; x < 8; x++) {
                window.click(x, 0);
            }
        });
        assertEquals("won", game.result());
        assertEquals("example.free-row", game.dealing());
    }

    private static String page() throws Exception {
        return Files.readString(Path.of(System.getProperty("minesweeper.checkout"), "docs", "extending.md"));
    }

    private static String skinExample() throws Exception {
        return page().substring(0, page().indexOf("## A dealer"));
    }

    /** Writes the files that the text shows into an empty folder, and there runs its commands. */
    private void follow(String text) throws Exception {
        Path folder = Files.createTempDirectory(player.folder(), "example");
        for (Matcher file = FILE.matcher(text); file.find(); ) {
            Files.writeString(folder.resolve(file.group(1)), file.group(2));
        }
        Matcher build = BUILD.matcher(text);
        assertTrue(build.find(), "The page has no commands");
        ProcessBuilder shell = player.desktop().program("sh", "-ec", build.group(1));
        Path tools = Path.of(System.getProperty("java.home"), "bin");
        shell.environment().merge("PATH", tools.toString(), (rest, first) -> first + ":" + rest);
        shell.environment().put("GAME", Player.executable().getParent().toString());
        shell.environment().put("DATA", player.home().toString());
        assertEquals(new Outcome(0, "", ""), Outcome.of(shell.directory(folder.toFile())));
    }

    private void rename(String name) throws Exception {
        Path jar = player.home().resolve("plugins/meadow.jar");
        Files.move(jar, jar.resolveSibling(name));
    }

    /** Waits for the colour of opened cells. The board has none yet, so they are the Look page's. */
    private void awaitPreview(int floor) throws Exception {
        Wait.until("the preview", () -> player.desktop().screen().count(floor), pixels -> pixels > 2000);
    }

    /** Waits for a colour near a cell's top left corner, clear of its edge and its sign. */
    private void awaitCorner(Window window, int x, int y, int colour) throws Exception {
        Wait.untilEquals(Integer.toHexString(colour), () -> {
            Grid grid = window.grid();
            int left = grid.left() + x * grid.cell();
            int top = grid.top() + y * grid.cell();
            return Integer.toHexString(player.desktop().screen().rgb(left + 5, top + 5));
        });
    }
}
