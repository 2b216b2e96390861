package minesweeper.engine.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        assertThrows(
                IOException.class,
                () -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left");
                }));
        assertEquals("old", Files.readString(file));
        assertEquals(List.of(file), entries());
    }

    @Test
    void onlyTheDraftsOfProcessesThatHaveEndedAreLeftovers() throws IOException {
        Path inUse = Files.createFile(AtomicFile.draftIn(folder));
        Path unrelated = Files.createFile(folder.resolve("download.part"));
        Files.createFile(folder.resolve(".minesweeper-2000000000-1f.part"));
        AtomicFile.removeLeftovers(folder);
        assertEquals(List.of(inUse, unrelated), entries());
    }
}
