package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameSetsTest {
    private Workspace files;
    private byte[] whole;
    private byte[] cut;

    @BeforeEach
    void makeGames(@TempDir Path folder) throws IOException {
        files = new Workspace(folder);
        files.run("convert", files.replay, folder.resolve("game.evf")).succeeded();
        whole = Files.readAllBytes(folder.resolve("game.evf"));
        cut = Arrays.copyOf(whole, whole.length / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stats", "review", "clicks", "analyze"})
    void aCutGameIsAnErrorInItsPlaceAndTheRestGoOn(String command) throws IOException {
        Run run = files.run(command, "--json", set(cut, whole, cut, whole, cut)).failed(1, "truncated");
        assertEquals(
                List.of(true, false, true, false, true),
                run.objects().stream().map(line -> line.has("error")).toList());
    }

    @Test
    void convertingWritesTheWholeGameAndFailsForTheCutOne() throws IOException {
        Path out = files.folder.resolve("out.rawvf");
        files.run("convert", set(whole, cut), out).failed(1, "truncated");
        assertTrue(Files.exists(out));
    }

    private Path set(byte[]... games) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        // Version 0, with no checksums.
        out.write(new byte[3]);
        for (byte[] game : games) {
            out.writeBytes("name\0");
            out.writeInt(game.length);
            out.write(game);
        }
        return Files.write(files.folder.resolve("games.evfs"), bytes.toByteArray());
    }
}
