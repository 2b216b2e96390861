package minesweeper.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import minesweeper.cli.command.StoredPreferences;

/** Stands in for the launcher's files, one set for each data folder. */
record MemoryPreferences(Path home) implements StoredPreferences {
    private static final Map<Path, Map<String, String>> BY_HOME = new HashMap<>();

    @Override
    public Map<String, String> read() {
        return BY_HOME.getOrDefault(home, Map.of());
    }

    @Override
    public void write(Map<String, String> preferences) {
        BY_HOME.put(home, Map.copyOf(preferences));
    }
}
