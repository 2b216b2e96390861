package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
    private final Workspace files;
    private final Path folder;

    /** The folder has two wins, a loss, a board and a note. */
    CompareCommandTest(@TempDir Path root) throws IOException {
        files = new Workspace(root);
        folder = Files.createDirectories(root.resolve("games/older")).getParent();
        Files.move(files.replay("2.000"), folder.resolve("one.rawvf"));
        Files.move(files.replay("3.001"), folder.resolve("older/two.TXT"));
        Files.writeString(
                folder.resolve("lost.rawvf"),
                Files.readString(files.replay).replace("1.500 lr (40 8)", "1.500 lr (24 8)"));
        Files.copy(files.board, folder.resolve("board.txt"));
        Files.writeString(folder.resolve("notes.txt"), "Good day");
    }

    @Test
    void takesTheMeansOfTheWinsInAFolderAndBelowIt() {
        JsonObject answer = files.run("compare", "--json", folder, files.replay).object();
        JsonObject a = answer.getAsJsonObject("a");
        assertEquals(2, a.get("games").getAsInt());
        assertEquals(2500.5, a.get("timeMs").getAsDouble());
        assertEquals(
                2500.5,
                a.getAsJsonObject("parts").asMap().values().stream()
                        .mapToDouble(ms -> ms.getAsDouble())
                        .sum());
        assertEquals("1500", answer.getAsJsonObject("b").get("timeMs").toString());
        files.run("compare", folder, files.replay).printed("A takes 1.0 s longer than B.");
    }

    @Test
    void winsOfDifferentLevelsNeedALevel() throws IOException {
        Files.writeString(
                folder.resolve("wide.rawvf"),
                Files.readString(files.replay).replace("Width: 3", "Width: 4").replace("0*0", "0*0*"));
        files.run("compare", folder, files.replay)
                .failed(1, "different levels: 3x1/1 and 4x1/2. Choose one with --level");
        files.run("compare", "--level", "3x1/1", folder, files.replay).printed("A takes 1.0 s");
        files.run("compare", "--level", "4x1/2", folder, files.replay)
                .failed(1, "1.500.rawvf: It holds no win on this level");
    }

    @Test
    void aSideWithoutAWinIsRefusedWithItsCause() {
        files.run("compare", folder.resolve("lost.rawvf"), files.replay).failed(1, "no replay of a won game");
        files.run("compare", folder, folder.resolve("gone.avf")).failed(1, "gone.avf");
        files.run("compare", folder).failed(2, "B");
    }

    @Test
    void aBadFileIsReportedAndTheRestGoOn() throws IOException {
        Files.writeString(folder.resolve("bad.avf"), "no");
        Run run = files.run("compare", folder, files.replay);
        assertEquals(1, run.status());
        assertTrue(run.err().contains("bad.avf"), run.err());
        assertTrue(run.out().contains("A takes 1.0 s"), run.out());
    }
}
