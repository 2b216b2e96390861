package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import minesweeper.preferences.FormulaList;
import minesweeper.preferences.LevelList;
import minesweeper.preferences.PreferenceNodes;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.runtime.Platform;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SettingsTest {
    private final Settings settings = Workbench.services().settings();
    private final Map<String, String> before = settings.snapshot();

    @AfterEach
    void putThemBack() {
        settings.replaceAll(before);
    }

    private static String fileOf(String node) throws IOException {
        Path workspace = Path.of(Platform.getInstanceLocation().getURL().getPath());
        return Files.readString(
                workspace.resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings/" + node + ".prefs"));
    }

    @Test
    void replacingThemAllDropsTheOthersAndWritesThePlayersKeysToo() throws Exception {
        settings.store().setValue(Settings.SWAP_BUTTONS, true);
        Map<String, String> wanted = new HashMap<>(before);
        wanted.put(Settings.PLAYER, "Restored");
        wanted.put(PreferenceNodes.KEY_BINDINGS, "<org.eclipse.ui.commands/>");
        settings.replaceAll(wanted);
        assertEquals(wanted, settings.snapshot());
        assertFalse(settings.isOn(Settings.SWAP_BUTTONS));

        settings.save();
        assertTrue(fileOf(PreferenceNodes.GAME).contains("player=Restored"));
        assertTrue(fileOf(PreferenceNodes.WORKBENCH).contains("<org.eclipse.ui.commands/>"));
    }

    @Test
    void restoredLevelsAndFormulasAreOnOffer() {
        Map<String, String> wanted = new HashMap<>(before);
        wanted.put(LevelList.KEY, "7x5/3\t999\t\tTiny");
        wanted.put(FormulaList.KEY, "=1\tratio\tbbbv / zini");
        Workbench.services().showRestored(wanted);
        assertEquals(
                List.of("Beginner", "Intermediate", "Expert", "Tiny"),
                Workbench.services().levels().all().stream()
                        .map(NamedLevel::label)
                        .toList());
        assertEquals("ratio", Workbench.services().figures().all().get("=1").title());
    }
}
