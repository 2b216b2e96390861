package minesweeper.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path account;

    private Path folder(String system, Map<String, String> environment) {
        return DataFolder.of(environment, system, account.toString());
    }

    @Test
    void theVariableWinsAndMayBeRelative() {
        assertEquals(Path.of("games").toAbsolutePath(), folder("Linux", Map.of("MINESWEEPER_HOME", "games")));
    }

    @Test
    void eachSystemHasItsUsualPlace() {
        assertEquals(account.resolve(".local/share/minesweeper"), folder("Linux", Map.of()));
        assertEquals(account.resolve("Library/Application Support/Minesweeper"), folder("Mac OS X", Map.of()));
        assertEquals(account.resolve("AppData/Roaming/Minesweeper"), folder("Windows 11", Map.of()));
    }

    @Test
    void xdgDataHomeCountsOnlyIfItIsAbsolute() {
        assertEquals(account.resolve("minesweeper"), folder("Linux", Map.of("XDG_DATA_HOME", account.toString())));
        assertEquals(folder("Linux", Map.of()), folder("Linux", Map.of("XDG_DATA_HOME", "relative")));
    }
}
