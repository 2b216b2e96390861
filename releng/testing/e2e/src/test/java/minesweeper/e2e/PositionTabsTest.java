package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.e2e.driver.Outcome;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PositionTabsTest {
    private static final String EDITED = "6x4/3\n?10000\n?10111\n?112F?\n??????\n";

    @RegisterExtension
    final Player player = new Player();

    @Test
    void aPositionFromALayoutOfTheFirstReleaseOpensAndThenSurvivesAKillAndALostLayout() throws Exception {
        Outcome.output(new ProcessBuilder(
                "cp", "-R", "fixtures/1.0.0-position", player.home().toString()));
        Window first = launchAtThePosition();
        assertEquals(EDITED, savedAs("old.txt"));

        Set<String> before = Wait.until("both tabs on disk", this::tabFiles, files -> files.size() == 2);
        first.press("Up Up Up Left Left Left Left Left f");
        Wait.until("the edit on disk", this::tabFiles, files -> files.size() == 2 && !files.equals(before));
        first.kill();
        Files.deleteIfExists(player.home().resolve("workspace/workbench.xmi"));

        launchAtThePosition();
        assertEquals(EDITED.replaceFirst("\\?", "F"), savedAs("restored.txt"));
    }

    /** Opens a board after the tabs that there are, and goes on from it to the first. */
    private Window launchAtThePosition() throws Exception {
        Window window = player.open(Sample.BOARD);
        window.press("ctrl+Next");
        Wait.until("the position editor", window::cells, cells -> !cells.equals(Sample.COVERED));
        return window;
    }

    private String savedAs(String name) throws Exception {
        player.desktop().press("ctrl+s");
        return Files.readString(Games.saveAs(player, "Save", name));
    }

    private Set<String> tabFiles() throws IOException {
        try (Stream<Path> files = Files.list(player.home().resolve("tabs"))) {
            return files.map(Path::toFile)
                    .filter(file -> file.getName().endsWith(".tab"))
                    .map(file -> file.getName() + " " + file.lastModified())
                    .collect(Collectors.toSet());
        }
    }
}
