package minesweeper.launcher.quickstart;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import minesweeper.launcher.folders.Folders;
import minesweeper.launcher.folders.Installation;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Makes Java's class-data archive of the classes in {@code classes.list}. An archive fits one installation and one
 * Java, and a start without a fitting one is only slower.
 */
public final class ClassArchive implements AutoCloseable {
    /** Where the launch script will look for an archive that we make. */
    private static final String WANTED = "minesweeper.archive.wanted";

    private static final Duration QUIET_START = Duration.ofSeconds(2);

    private final Installation installation;
    private @Nullable Thread maker;

    public ClassArchive(Installation installation) {
        this.installation = installation;
    }

    /** If this run has no archive, makes one for the next with the processor time that nothing else wants. */
    public void renewIfUnused() {
        String wanted = System.getProperty(WANTED);
        boolean inUse = Boolean.getBoolean("minesweeper.archive.found")
                && System.getProperty("java.vm.info", "").contains("sharing");
        if (wanted != null && !inUse) {
            var thread = new Thread(() -> makeQuietly(Path.of(wanted)), "Class archive");
            maker = thread;
            thread.start();
        }
    }

    private void makeQuietly(Path archive) {
        try {
            Thread.sleep(QUIET_START.toMillis());
            List<String> politely = new ArrayList<>(List.of("nice", "-n", "19"));
            // On Linux this ends the child even when we are killed.
            if (Files.isExecutable(Path.of("/usr/bin/setpriv"))) {
                politely.addAll(List.of("/usr/bin/setpriv", "--pdeathsig", "KILL"));
            }
            make(archive, politely);
        } catch (IOException | InterruptedException nextTime) {
            return;
        }
    }

    public boolean make(Path archive, List<String> prefix) throws IOException, InterruptedException {
        Files.createDirectories(archive.getParent());
        Path draft = archive.resolveSibling("classes.new");
        List<String> command = new ArrayList<>(prefix);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xshare:dump",
                // It would warn of each listed class that belongs to another system.
                "-Xlog:disable",
                "-XX:+UseSerialGC",
                "-XX:SharedClassListFile=" + installation.classList(),
                "-XX:SharedArchiveFile=" + draft,
                "-cp",
                System.getProperty("java.class.path")));
        Process dump = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start();
        try {
            if (dump.waitFor() != 0) {
                return false;
            }
            Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
            // The script compares these with its own folder and the file's size, byte for byte.
            Charset names = Charset.forName(System.getProperty("native.encoding"));
            String label = Files.size(archive) + " " + installation.folder() + "\n";
            Folders.replace(archive.resolveSibling("classes.for"), label.getBytes(names));
            return true;
        } finally {
            dump.destroyForcibly().waitFor();
            Files.deleteIfExists(draft);
        }
    }

    @Override
    public void close() throws InterruptedException {
        Thread thread = maker;
        if (thread != null) {
            thread.interrupt();
            thread.join();
        }
    }
}
