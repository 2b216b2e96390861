package minesweeper.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import minesweeper.launcher.folders.EarlySettings;
import minesweeper.launcher.folders.Workspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path home;

    private final List<String> notices = new ArrayList<>();
    private Path file;

    @BeforeEach
    void makeWorkspace() throws IOException {
        Workspace.in(home).checkWritable();
        file = Workspace.in(home).settings().resolve("minesweeper.ui.board.prefs");
    }

    @Test
    void theLanguagePreferenceOverridesTheSystem() throws IOException {
        Files.writeString(file, "language=zh\n");
        assertEquals(Locale.SIMPLIFIED_CHINESE, EarlySettings.read(home).locale(Locale.US));
        Files.writeString(file, "language=en\n");
        assertEquals(Locale.ENGLISH, EarlySettings.read(home).locale(Locale.CHINA));
    }

    @Test
    void withoutAPreferenceAnySystemButAChineseOneGetsEnglish() {
        EarlySettings settings = EarlySettings.read(home);
        assertEquals(Locale.SIMPLIFIED_CHINESE, settings.locale(Locale.TAIWAN));
        assertEquals(Locale.UK, settings.locale(Locale.UK));
        assertEquals(Locale.ENGLISH, settings.locale(Locale.GERMANY));
    }

    @Test
    void soundSettingsAreLeftAlone() throws IOException {
        Files.writeString(file, "eclipse.preferences.version=1\nlanguage=zh\n");
        Workspace.in(home).setDamagedSettingsAside(notices::add);
        assertTrue(Files.exists(file));
        assertEquals(List.of(), notices);
    }

    @Test
    void damagedSettingsAreSetAsideAndNeverOverwritten() throws IOException {
        for (String damage : List.of("\0\0\0\0", "name=\\" + "uZZ")) {
            Files.writeString(file, damage);
            Workspace.in(home).setDamagedSettingsAside(notices::add);
            assertFalse(Files.exists(file));
        }
        assertEquals("\0\0\0\0", Files.readString(Path.of(file + ".damaged-1")));
        assertTrue(Files.exists(Path.of(file + ".damaged-2")));
        assertEquals(2, notices.size());
    }
}
