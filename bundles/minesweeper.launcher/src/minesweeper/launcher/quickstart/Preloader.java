package minesweeper.launcher.quickstart;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.launcher.folders.Installation;

/**
 * Loads and links the window's classes on a spare core, ahead of the one thread on which the workbench starts. It
 * initialises none, so it runs no code of theirs and cannot deadlock with that thread.
 */
public final class Preloader extends Thread {
    private final Path classList;

    private Preloader(Path classList) {
        super("Loading classes");
        this.classList = classList;
        setDaemon(true);
    }

    public static void startFor(Installation installation) {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            new Preloader(installation.classList()).start();
        }
    }

    @Override
    public void run() {
        boolean warm = false;
        try (BufferedReader lines = Files.newBufferedReader(classList)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                // The list goes on with the command line's classes.
                if (line.startsWith("picocli/")) {
                    break;
                }
                // The workbench's thread needs the framework's classes at once, and the warm-up's only later.
                if (!warm && line.startsWith("org/apache/felix/")) {
                    WarmUp.run();
                    warm = true;
                }
                if (!line.startsWith("@")) {
                    link(line.replace('/', '.'));
                }
            }
        } catch (IOException noList) {
            return;
        }
    }

    private static void link(String name) {
        try {
            Class<?> type = Class.forName(name, false, Preloader.class.getClassLoader());
            // Asking for its constructors is the one way to link a class without initialising it.
            type.getConstructors();
            if (type.isAnnotation()) {
                // Java generates a class for each annotation that is read, and the workbench reads many.
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, values) -> null);
            }
        } catch (ClassNotFoundException | LinkageError ofAnotherPlatform) {
            return;
        }
    }
}
