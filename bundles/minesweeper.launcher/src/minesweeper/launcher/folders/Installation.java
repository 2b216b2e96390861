package minesweeper.launcher.folders;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;

/** The folder that the program is installed in. Nothing here writes to it. */
public record Installation(Path launcherJar) {
    public static Installation ofThisProgram() throws URISyntaxException {
        return new Installation(Path.of(Installation.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()));
    }

    public Path folder() {
        return launcherJar.getParent().getParent();
    }

    /** The classes that go into the class archive. */
    public Path classList() {
        return folder().resolve("classes.list");
    }

    /** What {@code Prepare} made, if it was run. */
    public Path cache() {
        return folder().resolve("cache");
    }

    public Path frameworkSeed() {
        return cache().resolve("osgi");
    }

    /** The release's version, without the build's qualifier. */
    public String version() throws IOException {
        try (var jar = new JarFile(launcherJar.toFile(), false)) {
            String version = jar.getManifest().getMainAttributes().getValue("Bundle-Version");
            return version.substring(0, version.lastIndexOf('.'));
        }
    }

    public List<Path> bundles() throws IOException {
        return Folders.list(launcherJar.getParent());
    }

    /** SWT's libraries fit one processor, and with a Java for another SWT ends the program at its first use. */
    public boolean fitsThisJava() {
        String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
        String[] names = launcherJar.getParent().toFile().list();
        for (String name : names == null ? new String[0] : names) {
            if (name.startsWith("org.eclipse.swt.") && name.contains(processor + "_")) {
                return true;
            }
        }
        return false;
    }

    /** Without these properties SWT and SQLite would unpack their libraries into the user's folders. */
    public void offerNativeLibraries() {
        Path libraries = folder().resolve("lib");
        if (Files.isDirectory(libraries)) {
            System.setProperty("swt.library.path", libraries.toString());
            System.setProperty("org.sqlite.lib.path", libraries.toString());
        }
    }
}
