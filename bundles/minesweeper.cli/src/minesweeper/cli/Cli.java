package minesweeper.cli;

import java.util.List;
import java.util.function.ToIntFunction;

/** The way in from the launcher. */
public final class Cli {
    private Cli() {}

    /**
     * Runs a command and returns its exit status.
     *
     * @param window opens the window for a request that has been checked, and returns when it closes. The entries are
     *     {@code level=WxH/M}, {@code dealing=WAY}, {@code seed=N} and any number of {@code file=ABSOLUTE_PATH}, each
     *     only if it was given
     */
    public static int run(String[] args, ToIntFunction<List<String>> window) {
        // The commonest start should not wait for the parser to load.
        if (args.length == 0) {
            return window.applyAsInt(List.of());
        }
        return run(args, new Context(Terminal.system(), window));
    }

    static int run(String[] args, Context context) {
        Terminal terminal = context.terminal();
        try {
            int status = Subcommand.DONE;
            if (args.length == 1 && args[0].equals("--version")) {
                terminal.println(version());
            } else {
                status = Parser.parseAndRun(args, context);
            }
            terminal.flush();
            return status;
        } catch (Terminal.OutputFailed e) {
            return e.isReaderGone() ? Subcommand.DONE : fail(terminal, Messages.get("outputFailed", e.getMessage()));
        } catch (Failure e) {
            return fail(terminal, e.getMessage());
        } catch (OutOfMemoryError e) {
            return fail(terminal, Messages.get("outOfMemory"));
        } catch (RuntimeException | LinkageError e) {
            return fail(terminal, Messages.get("unexpected", e));
        }
    }

    static String version() {
        return "Minesweeper Workbench ".concat(System.getProperty("minesweeper.version", "unknown"));
    }

    private static int fail(Terminal terminal, String message) {
        terminal.warn(message);
        return Subcommand.FAILED;
    }
}
