package minesweeper.e2e.driver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** An X server with a window manager, a pointer and a keyboard, and the programs started on it. */
public final class Desktop {
    private static final Set<String> INHERITED = Set.of("PATH", "JAVA_HOME");
    private static final int LOOKS_AT_REST = 3;

    private final Path folder;
    private final Deque<Process> processes = new ArrayDeque<>();
    private String display = "";
    private Screen screen;

    public Desktop(Path folder) {
        this.folder = folder;
    }

    public void start() throws Exception {
        String size = Screen.WIDTH + "x" + Screen.HEIGHT + "x24";
        // -r turns key repeat off: on a busy machine a key can stay down for long. A drawn pointer would hide a cell.
        ProcessBuilder xvfb =
                program("Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", ".", "-noreset", "-nocursor", "-r");
        String number =
                spawn(xvfb.redirectError(Redirect.DISCARD)).inputReader().readLine();
        assertNotNull(number, "Xvfb did not start");
        display = ":" + number;
        screen = new Screen(folder.resolve("Xvfb_screen0"));
        Outcome.output(program("xkbcomp", unpack("keymap.xkb"), display));
        spawn(program("openbox", "--config-file", unpack("openbox.xml"), "--startup", "touch managed")
                .redirectError(Redirect.DISCARD));
        Wait.until("the window manager", () -> Files.exists(folder.resolve("managed")), ready -> ready);
    }

    /** Prepares a program that sees this desktop, and nothing of the user's own. */
    public ProcessBuilder program(String... command) {
        var builder = new ProcessBuilder(command).directory(folder.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(INHERITED);
        environment.put("DISPLAY", display);
        environment.put("HOME", folder.toString());
        environment.put("LANG", "C.UTF-8");
        environment.put("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        environment.put("NO_AT_BRIDGE", "1");
        return builder;
    }

    /** Starts a program that ends with the desktop at the latest. */
    public Process spawn(ProcessBuilder program) throws IOException {
        Process process = program.start();
        processes.push(process);
        return process;
    }

    public Screen screen() {
        return screen;
    }

    /** Runs a chain of xdotool commands, whose words have spaces between them. */
    public String xdotool(String commands) throws Exception {
        return Outcome.output(program(("xdotool " + commands).split(" "))).strip();
    }

    /** Presses keys one after another, each named like {@code ctrl+shift+t}. */
    public void press(String keys) throws Exception {
        xdotool("key --delay 0 " + keys);
    }

    /** Types text, in which a tab and a line end stand for those keys. */
    public void type(String text) throws Exception {
        Outcome.output(program("xdotool", "type", "--delay", "0", "--", text.replace('\n', '\r')));
    }

    /** Waits until keys go to a window whose title holds the text. */
    public void awaitFocus(String title) throws Exception {
        Wait.until("the focus in " + title, this::settledTitle, focused -> focused.contains(title));
    }

    /** While a dialog opens the focus goes to and fro, and keys go astray. That is over once all programs rest. */
    String settledTitle() throws Exception {
        String title = focusedTitle();
        for (int look = 0; look < LOOKS_AT_REST; look++) {
            if (processes.stream().anyMatch(Desktop::isBusy) || !title.equals(focusedTitle())) {
                return "";
            }
        }
        return title;
    }

    /** Returns the id of the window that has the focus once all programs rest, or nothing if none has. */
    public String settledFocus() throws Exception {
        awaitRest();
        return Outcome.of(program("xdotool", "getwindowfocus")).out().strip();
    }

    /** Waits for a moment at which no program has anything to do. */
    public void awaitRest() throws Exception {
        Wait.until("a rest", () -> processes.stream().noneMatch(Desktop::isBusy), resting -> resting);
    }

    /** Tells whether any thread is running, or waiting for a processor or the disk. */
    private static boolean isBusy(Process process) {
        try (Stream<Path> threads = Files.list(Path.of("/proc/" + process.pid() + "/task"))) {
            for (Path thread : threads.toList()) {
                if (Files.readString(thread.resolve("stat"), ISO_8859_1).matches("(?s).*\\) [RD] .*")) {
                    return true;
                }
            }
            return false;
        } catch (IOException | UncheckedIOException ended) {
            return process.isAlive();
        }
    }

    public String focusedTitle() throws Exception {
        return Outcome.of(program("xdotool", "getwindowfocus", "getwindowname"))
                .out()
                .strip();
    }

    /** Returns once the server has finished whatever it was drawing. */
    void roundTrip() throws Exception {
        xdotool("getdisplaygeometry");
    }

    public void stop() throws InterruptedException {
        for (Process process : processes) {
            // Only the server needs to tidy up: it leaves a socket behind otherwise.
            if (process == processes.getLast()) {
                process.destroy();
            } else {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
            process.waitFor();
        }
    }

    private String unpack(String resource) throws IOException {
        try (InputStream content = Desktop.class.getResourceAsStream(resource)) {
            Files.copy(content, folder.resolve(resource));
        }
        return resource;
    }
}
