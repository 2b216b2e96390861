package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.app.keys.KeysPage;
import minesweeper.app.layout.LayoutFile;
import minesweeper.ui.services.notices.Notices;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.junit.jupiter.api.Test;

class WorkspaceWritesTest {
    private final Path workspace = Platform.getLocation().toPath();

    @Test
    void theseTestsKeepClearOfThePlayersDataFolder() {
        Path dataFolder = Workbench.services().settings().dataFolder();
        assertTrue(dataFolder.endsWith("target/home"), dataFolder.toString());
    }

    @Test
    void aLayoutAndKeysThatCannotBeWrittenAreToldOfUntilTheyAre() throws Exception {
        Notices notices = Workbench.services().notices();
        Path layout = workspace.resolve("workbench.xmi");
        Path keys = workspace.resolve(
                ".metadata/.plugins/org.eclipse.core.runtime/.settings/org.eclipse.ui.workbench.prefs");
        notices.dismiss();

        block(layout);
        Tabs.close(Tabs.open("*."));
        Tabs.await(true, notices::isShowing);
        notices.dismiss();

        block(keys);
        InstanceScope.INSTANCE.getNode("org.eclipse.ui.workbench").put("unwritten", "yes");
        assertTrue(new KeysPage().performOk());
        Tabs.await(true, notices::isShowing);

        unblock(layout);
        unblock(keys);
        Tabs.await(false, notices::isShowing);
        Tabs.await(true, () -> Files.isRegularFile(layout));
        assertFalse(new LayoutFile(layout).read().getChildren().isEmpty());
        assertTrue(Files.readString(keys).contains("unwritten=yes"));
    }

    /** No file can replace a folder that holds something. */
    private static void block(Path file) throws IOException {
        Files.deleteIfExists(file);
        Files.createDirectories(file.resolve("obstacle"));
    }

    private static void unblock(Path file) throws IOException {
        Files.delete(file.resolve("obstacle"));
        Files.delete(file);
    }
}
