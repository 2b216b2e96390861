package minesweeper.store.tabs;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import minesweeper.store.StoreException;

/** The file of boards that the player has been shown: lines that are only ever added to. */
public final class ShownBoardsFile {
    private final Path file;

    public ShownBoardsFile(Path dataFolder) {
        file = dataFolder.resolve("shown-boards.txt");
    }

    /** Returns the lines, of which a crash may have left some cut short, or nothing if the file is unreadable. */
    public Optional<List<String>> read() {
        try {
            return Optional.of(
                    Files.notExists(file) ? List.of() : Files.readAllLines(file, StandardCharsets.ISO_8859_1));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    public void add(String line) throws StoreException {
        try {
            Files.createDirectories(file.getParent());
            // The break comes first, so that a line that was cut short does not spoil this one.
            Files.writeString(
                    file, "\n" + line, StandardOpenOption.CREATE, StandardOpenOption.APPEND, StandardOpenOption.DSYNC);
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotKeepTabs", file.getParent(), e);
        }
    }
}
