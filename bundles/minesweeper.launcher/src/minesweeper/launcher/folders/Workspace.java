package minesweeper.launcher.folders;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import minesweeper.engine.files.AtomicFile;
import minesweeper.engine.text.Texts;
import minesweeper.store.SafeFiles;

/** Eclipse's instance area, which holds the preferences and the layout of the window. */
public record Workspace(Path folder) {
    private static final Texts TEXTS = Texts.of(Workspace.class);
    private static final String FORMAT_KEY = "eclipse.preferences.version";
    private static final int PROBE_BYTES = 256 * 1024;

    public static Workspace in(Path home) {
        return new Workspace(home.resolve("workspace"));
    }

    /** Eclipse internal: where the instance scope keeps its files. */
    public Path settings() {
        return folder.resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings");
    }

    /** Fails if the folder is read-only or its disk has no room for what Eclipse writes at start. */
    public void checkWritable() throws IOException {
        Files.createDirectories(settings());
        for (Path place : List.of(folder.getParent(), settings())) {
            Path probe = place.resolve("probe.tmp");
            try {
                Files.write(probe, new byte[PROBE_BYTES]);
            } finally {
                Files.deleteIfExists(probe);
            }
        }
    }

    public boolean isWritable() {
        try {
            checkWritable();
            return true;
        } catch (IOException fullOrReadOnly) {
            return false;
        }
    }

    /** Returns the preferences of a node, which has none until its file is written. */
    public Map<String, String> readNode(String node) throws IOException {
        Map<String, String> all = new HashMap<>();
        if (Files.exists(settings().resolve(node + ".prefs"))) {
            Properties file = readSettings(node + ".prefs");
            file.stringPropertyNames().forEach(key -> all.put(key, file.getProperty(key)));
            all.remove(FORMAT_KEY);
        }
        return all;
    }

    public void writeNode(String node, Map<String, String> preferences) throws IOException {
        if (!preferences.equals(readNode(node))) {
            var file = new Properties();
            file.putAll(preferences);
            file.put(FORMAT_KEY, "1");
            Files.createDirectories(settings());
            AtomicFile.write(settings().resolve(node + ".prefs"), out -> file.store(out, null));
        }
    }

    private Properties readSettings(String name) throws IOException {
        byte[] content = Files.readAllBytes(settings().resolve(name));
        var settings = new Properties();
        try {
            settings.load(new ByteArrayInputStream(content));
        } catch (IllegalArgumentException badEscape) {
            throw new IOException(badEscape);
        }
        // Almost any bytes parse as properties, but only damage puts control characters in their names.
        for (String key : settings.stringPropertyNames()) {
            if (key.chars().anyMatch(Character::isISOControl)) {
                throw new IOException("Not a preference file: " + name);
            }
        }
        return settings;
    }

    public void setDamagedSettingsAside(Consumer<String> notices) throws IOException {
        for (Path file : Folders.list(settings())) {
            String name = file.getFileName().toString();
            try {
                if (name.endsWith(".prefs")) {
                    readSettings(name);
                }
            } catch (IOException damaged) {
                notices.accept(TEXTS.get("damagedSettings", SafeFiles.setAside(file)));
            }
        }
    }

    /** Gives a stand-in workspace whatever can be read of this one. */
    public void copyTo(Workspace standIn) throws IOException {
        copyFiles(settings(), standIn.settings());
        copyFiles(folder, standIn.folder);
    }

    private static void copyFiles(Path from, Path to) throws IOException {
        if (Files.isReadable(from)) {
            for (Path file : Folders.list(from)) {
                if (Files.isRegularFile(file) && Files.isReadable(file)) {
                    Folders.copy(file, to.resolve(file.getFileName()));
                }
            }
        }
    }
}
