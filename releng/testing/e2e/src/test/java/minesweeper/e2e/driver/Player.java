package minesweeper.e2e.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Someone with a desktop, the built product and a data folder. In an instance field it gives each test new ones; in a
 * static field the tests of a class share them, and the window. A test fails if the game has logged an error or shown a
 * notice that was not expected.
 */
public final class Player implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    private static final Path FAILURES = Path.of("target/failures");

    private final List<Window> windows = new ArrayList<>();
    private Consumer<ProcessBuilder> circumstances = program -> {};
    private boolean shared;
    private boolean faultExpected;
    private Path folder;
    private Path home;
    private Desktop desktop;

    public static Path executable() {
        String path = System.getProperty("minesweeper.executable");
        assertNotNull(path, "The system property minesweeper.executable must name the built product");
        return Path.of(path);
    }

    public Desktop desktop() {
        return desktop;
    }

    /** Returns a folder for the test's own files, outside the checkout. */
    public Path folder() {
        return folder;
    }

    public Path home() {
        return home;
    }

    public void setHome(Path dataFolder) {
        home = dataFolder;
    }

    /** Changes how the product is run from now on. */
    public void runWith(Consumer<ProcessBuilder> change) {
        circumstances = change;
    }

    /** Lets the game show notices and log errors. */
    public void expectFault() {
        faultExpected = true;
    }

    public ProcessBuilder command(String... arguments) {
        ProcessBuilder program = desktop.program(executable().toString());
        program.command().addAll(List.of(arguments));
        program.environment().put("MINESWEEPER_HOME", home().toString());
        program.environment().put("MINESWEEPER_TRACE", "1");
        circumstances.accept(program);
        return program;
    }

    public String run(String... arguments) throws Exception {
        return Outcome.output(command(arguments));
    }

    /** Launches the game, and returns once a board shows: in a new window, or in the one that is open. */
    public Window launch(String... arguments) throws Exception {
        Window window = windows.isEmpty() ? null : windows.get(windows.size() - 1);
        int boards = 0;
        if (window != null && window.isRunning()) {
            boards = window.traces("board").size();
            run(arguments);
        } else {
            window = new Window(desktop, command(arguments), folder.resolve("window-" + windows.size() + ".txt"));
            windows.add(window);
        }
        window.awaitTrace("board", boards);
        // Until the start is over, the window can take the keys back from a dialog.
        Wait.until("the focus", desktop::settledTitle, title -> title.contains(Window.TITLE) || title.contains("扫雷"));
        return window;
    }

    /** Opens a tab with a new game on a level. */
    public Window play(String level, String... options) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("play", "--level", level));
        arguments.addAll(List.of(options));
        return fresh(launch(arguments.toArray(String[]::new)), level);
    }

    /** Opens a tab with a given board, written as its header and rows with spaces between them. */
    public Window open(String board) throws Exception {
        Path file = Files.writeString(folder.resolve("board.txt"), board.replace(' ', '\n'));
        return fresh(launch("play", file.toString()), board);
    }

    public Solver solver() throws IOException {
        return new Solver(desktop.spawn(command("analyze", "--json", "-").redirectErrorStream(true)));
    }

    public List<Row> history() throws Exception {
        return Row.parse(run("history", "--json"));
    }

    public List<Row> heroes() throws Exception {
        return Row.parse(run("heroes", "--json"));
    }

    /** Makes moves that end a game, and returns that game from the history. */
    public Row finish(Window window, Moves moves) throws Exception {
        int before = window.traces("stored").size();
        moves.make();
        return awaitStored(window, before);
    }

    /** Returns the game that the window stores after the given number of others. */
    public Row awaitStored(Window window, int before) throws Exception {
        String stored = window.awaitTrace("stored", before);
        return history().stream()
                .filter(game -> stored.equals("id=" + game.id()))
                .findFirst()
                .orElseThrow();
    }

    /** Something that a player does. */
    public interface Moves {
        void make() throws Exception;
    }

    public Properties preferences() throws IOException {
        var preferences = new Properties();
        try (InputStream in = Files.newInputStream(preferencesFile())) {
            preferences.load(in);
        } catch (NoSuchFileException noneYet) {
            // It is also gone for a moment while the game replaces it.
            return new Properties();
        }
        return preferences;
    }

    /** Sets a preference before the game is started. */
    public void prefer(String key, String value) throws IOException {
        Properties preferences = preferences();
        preferences.setProperty(key, value);
        Files.createDirectories(preferencesFile().getParent());
        try (OutputStream out = Files.newOutputStream(preferencesFile())) {
            preferences.store(out, null);
        }
    }

    /** Fails if the game has logged an error. */
    public void assertNoError() throws IOException {
        Path log = home().resolve("workspace/.metadata/.log");
        assertEquals("", Files.exists(log) ? Files.readString(log) : "", "The error log");
    }

    /** Fails if the game has logged an error, shown a notice or printed a stack trace, unless that is expected. */
    public void assertNoFault() throws IOException {
        if (faultExpected) {
            return;
        }
        assertNoError();
        for (Window window : windows) {
            assertEquals(List.of(), window.traces("notice"));
            assertEquals(
                    List.of(),
                    window.messages().stream()
                            .filter(line -> line.startsWith("\tat "))
                            .toList());
        }
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        shared = true;
    }

    @Override
    public void beforeEach(ExtensionContext context) throws Exception {
        assumeTrue(OS.LINUX.isCurrentOs(), "The game is driven through an X server");
        if (desktop == null) {
            folder = Files.createTempDirectory("minesweeper");
            home = folder.resolve("data");
            desktop = new Desktop(folder);
            desktop.start();
        }
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        if (desktop == null) {
            return;
        }
        boolean failed = context.getExecutionException().isPresent();
        try {
            if (failed && desktop.screen() != null) {
                keepEvidence(context.getRequiredTestMethod().getName());
            }
            assertNoFault();
        } finally {
            if (failed || !shared) {
                leave();
            }
        }
    }

    @Override
    public void afterAll(ExtensionContext context) throws Exception {
        leave();
    }

    private static Window fresh(Window window, String size) throws Exception {
        Grid shown = window.awaitGrid(grid -> size.startsWith(
                (grid.shape().equals("square") ? "" : grid.shape() + ":") + grid.width() + "x" + grid.height() + "/"));
        // Only squares can be read from the screen.
        if (shown.shape().equals("square")) {
            window.awaitCell(0, 0, "\\?");
        }
        return window;
    }

    private Path preferencesFile() {
        return home().resolve(
                        "workspace/.metadata/.plugins/org.eclipse.core.runtime/.settings/minesweeper.ui.board.prefs");
    }

    private void keepEvidence(String test) throws IOException {
        Files.createDirectories(FAILURES);
        desktop.screen().save(FAILURES.resolve(test + ".png"));
        if (!windows.isEmpty()) {
            Files.write(
                    FAILURES.resolve(test + ".txt"),
                    windows.get(windows.size() - 1).messages());
        }
    }

    private void leave() throws Exception {
        if (desktop != null) {
            desktop.stop();
            desktop = null;
            windows.clear();
            Outcome.output(new ProcessBuilder("chmod", "-R", "u+w", folder.toString()));
            Outcome.output(new ProcessBuilder("rm", "-r", folder.toString()));
        }
    }
}
