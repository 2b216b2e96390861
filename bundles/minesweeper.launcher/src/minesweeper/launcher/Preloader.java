package minesweeper.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads the window's classes on a second processor, a little ahead of the thread that needs them. */
final class Preloader extends Thread {
    private final Path classList;

    private Preloader(Path classList) {
        super("Class preloader");
        this.classList = classList;
        setDaemon(true);
    }

    static void start(Installation installation) {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            new Preloader(installation.classList()).start();
        }
    }

    @Override
    public void run() {
        try {
            for (String line : Files.readAllLines(classList)) {
                // The other lines describe lambdas, or classes of the command line.
                if (line.startsWith("org/") || line.startsWith("minesweeper/ui/") || line.startsWith("com/sun/")) {
                    load(line.replace('/', '.'));
                }
            }
        } catch (IOException noList) {
            return;
        }
    }

    private static void load(String name) {
        try {
            Class.forName(name, false, Preloader.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError listIsOutOfDate) {
            return;
        }
    }
}
