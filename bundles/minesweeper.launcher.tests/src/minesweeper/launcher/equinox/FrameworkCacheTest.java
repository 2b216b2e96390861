package minesweeper.launcher.equinox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameworkCacheTest {
    @TempDir
    Path folder;

    private Path jar;
    private Path remembered;

    @BeforeEach
    void runOnce() throws IOException {
        jar = Files.writeString(folder.resolve("bundle.jar"), "one");
        FrameworkCache cache = open(List.of());
        remembered = Files.writeString(cache.folder().resolve("state"), "resolved");
        cache.seal();
    }

    private FrameworkCache open(List<Path> droppedIn) throws IOException {
        var cache = new FrameworkCache(folder.resolve("cache"), List.of(jar), droppedIn);
        cache.open(folder.resolve("seed"));
        return cache;
    }

    @Test
    void itOutlivesAnOrderlyExitButNotACrash() throws IOException {
        open(List.of());
        assertTrue(Files.exists(remembered));
        open(List.of());
        assertFalse(Files.exists(remembered));
    }

    @Test
    void aChangedBundleEmptiesIt() throws IOException {
        Files.writeString(jar, "another");
        open(List.of());
        assertFalse(Files.exists(remembered));
    }

    @Test
    void aNewPlugInEmptiesIt() throws IOException {
        open(List.of(folder.resolve("skin.jar")));
        assertFalse(Files.exists(remembered));
    }

    @Test
    void theSeedIsUsedOnlyWhileItFitsTheBundles() throws IOException {
        var seed = new FrameworkCache(Files.createDirectory(folder.resolve("seed")), List.of(jar), List.of());
        Files.writeString(seed.folder().resolve("state"), "prepared");
        seed.seal();
        open(List.of(folder.resolve("skin.jar")));
        assertEquals("prepared", Files.readString(remembered));

        Files.writeString(jar, "another");
        open(List.of());
        assertFalse(Files.exists(remembered));
    }

    @Test
    void damageEmptiesIt() throws IOException {
        Files.writeString(remembered, "");
        open(List.of());
        assertFalse(Files.exists(remembered));
    }
}
