package minesweeper.cli.command;

import java.io.IOException;
import java.util.Map;

/** The player's preferences as a backup holds them, which only the launcher knows how to reach. */
public interface StoredPreferences {
    Map<String, String> read() throws IOException;

    /** Replaces them. An open window takes them up at once, and reads the store again. */
    void write(Map<String, String> preferences) throws IOException;
}
