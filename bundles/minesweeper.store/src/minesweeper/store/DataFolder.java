package minesweeper.store;

import java.nio.file.Path;
import java.util.Map;

/** Where a user's games and settings live. */
public final class DataFolder {
    private DataFolder() {}

    public static Path ofThisUser() {
        return of(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    static Path of(Map<String, String> environment, String system, String accountHome) {
        String chosen = environment.getOrDefault("MINESWEEPER_HOME", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen).toAbsolutePath().normalize();
        }
        if (system.startsWith("Windows")) {
            return absolute(environment, "APPDATA", Path.of(accountHome, "AppData", "Roaming"))
                    .resolve("Minesweeper");
        }
        Path home = absolute(environment, "HOME", Path.of(accountHome).toAbsolutePath());
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Minesweeper");
        }
        return absolute(environment, "XDG_DATA_HOME", home.resolve(".local/share"))
                .resolve("minesweeper");
    }

    private static Path absolute(Map<String, String> environment, String variable, Path fallback) {
        Path path = Path.of(environment.getOrDefault(variable, ""));
        return path.isAbsolute() ? path : fallback;
    }
}
