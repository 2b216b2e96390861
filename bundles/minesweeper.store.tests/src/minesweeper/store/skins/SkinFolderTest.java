package minesweeper.store.skins;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.backup.Backup;
import minesweeper.store.database.GameStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkinFolderTest {
    @TempDir
    Path folder;

    /** As much of a PNG as the folder looks at. */
    private static byte[] png(int width, int look) {
        return ByteBuffer.allocate(28)
                .putLong(0x89504E470D0A1A0AL)
                .putLong(0)
                .putInt(width)
                .putInt(122)
                .putInt(look)
                .array();
    }

    private void restore(Path backup, String home) throws StoreException {
        try (GameStore store = GameStore.open(folder.resolve(home))) {
            Backup.restore(store, backup, TaskProgress.NONE);
        }
    }

    @Test
    void anyNameStaysTextAndComesBackFromABackup() throws StoreException {
        SkinFolder skins = new SkinFolder(folder.resolve("home"));
        for (String name : List.of("../up", "CON", "a*b: 50% + <c>", "夜.png", "雷".repeat(200), "💣".repeat(50))) {
            for (int look = 0; look < 2; look++) {
                String kept = skins.add(name, png(144, look));
                assertTrue(name.startsWith(kept.replace(" (2)", "")), kept);
                assertArrayEquals(png(144, look), skins.read(kept).orElseThrow());
            }
        }
        assertEquals(12, skins.names().size());
        Path backup = folder.resolve("backup.zip");
        try (GameStore store = GameStore.open(skins.dataFolder())) {
            Backup.write(store, Map.of(), backup, TaskProgress.NONE);
        }
        SkinFolder other = new SkinFolder(folder.resolve("other"));
        restore(backup, "other");
        assertEquals(skins.names(), other.names());
        other.remove("CON");
        other.add("CON", png(144, 7));
        restore(backup, "other");
        restore(backup, "other");
        assertEquals(13, other.names().size());
        assertArrayEquals(png(144, 7), other.read("CON").orElseThrow());
        assertArrayEquals(png(144, 0), other.read("CON (3)").orElseThrow());
    }

    @Test
    void aRestoreWritesNothingButSkins() throws IOException, StoreException {
        Path backup = folder.resolve("backup.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(backup))) {
            zip.putNextEntry(new ZipEntry("minesweeper.properties"));
            for (String name : List.of(
                    "skins/skin-a/../../b.png", "skins/skin-%.png", "skins/skin-wide.png", "skins/skin-ok.png")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(png(name.contains("wide") ? 99_999 : 144, 0));
            }
        }
        restore(backup, "home");
        assertEquals(
                List.of("skin-ok.png"),
                List.of(folder.resolve("home/skins").toFile().list()));
    }
}
