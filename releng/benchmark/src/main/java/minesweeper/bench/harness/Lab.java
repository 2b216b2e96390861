package minesweeper.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Outcome;

/** What a benchmark works with: the product, scratch folders, X servers and programs. Closing it ends them all. */
public final class Lab implements AutoCloseable {
    public static final Path CHECKOUT = Path.of(System.getProperty("minesweeper.checkout"));
    public static final Path EXECUTABLE = Path.of(System.getProperty("minesweeper.executable"));

    /** Keeps what is slow to make from one run to the next. */
    public static final Path CACHE = Path.of(System.getProperty("minesweeper.cache"));

    private final boolean full;
    private final Path scratch = Files.createTempDirectory("minesweeper-bench");
    private final List<Desktop> desktops = new ArrayList<>();
    private final List<Program> programs = new ArrayList<>();

    public Lab(boolean full) throws IOException {
        this.full = full;
    }

    /** Returns a path in the folder of reference material, which lies beside the checkout. */
    public static Path shared(String name) throws Unavailable {
        Path path = CHECKOUT.resolveSibling("shared").resolve(name);
        if (!Files.exists(path)) {
            throw new Unavailable("there is no `../shared/" + name + "`");
        }
        return path;
    }

    public static List<Path> filesIn(Path folder, String namePattern) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches(namePattern))
                    .sorted()
                    .toList();
        }
    }

    public static void delete(Path folder) throws Exception {
        Outcome.output(new ProcessBuilder("rm", "-rf", folder.toString()));
    }

    /** Returns the command that runs one of the benchmark's own classes. */
    public static String[] java(Class<?> main, String classPath, String... options) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", classPath, main.getName()));
        return command.toArray(String[]::new);
    }

    /** Tells whether the long runs are wanted. */
    public boolean isFull() {
        return full;
    }

    public Path newFolder() throws IOException {
        return Files.createTempDirectory(scratch, "");
    }

    public Desktop newDesktop() throws Exception {
        Desktop desktop = new Desktop(newFolder());
        desktops.add(desktop);
        desktop.start();
        return desktop;
    }

    /** Prepares a command of the product that needs no display, with an empty data folder. */
    public ProcessBuilder command(String... arguments) throws IOException {
        return withProduct(new ProcessBuilder(EXECUTABLE.toString()), newFolder(), arguments);
    }

    /** Starts the product's window with its trace on. */
    public Program play(Desktop desktop, Path dataFolder, String... arguments) throws IOException {
        return start(window(desktop, dataFolder, arguments));
    }

    /** Prepares the product's window with its trace on. */
    public static ProcessBuilder window(Desktop desktop, Path dataFolder, String... arguments) {
        ProcessBuilder window = withProduct(desktop.program(EXECUTABLE.toString(), "play"), dataFolder, arguments);
        window.environment().put("MINESWEEPER_TRACE", "1");
        return window;
    }

    public Program start(ProcessBuilder command) throws IOException {
        Program program = new Program(command);
        programs.add(program);
        return program;
    }

    @Override
    public void close() throws Exception {
        for (Program program : programs) {
            program.kill();
        }
        for (Desktop desktop : desktops) {
            desktop.stop();
        }
        delete(scratch);
    }

    private static ProcessBuilder withProduct(ProcessBuilder product, Path dataFolder, String... arguments) {
        product.command().addAll(List.of(arguments));
        product.environment().put("MINESWEEPER_HOME", dataFolder.toString());
        return product;
    }
}
