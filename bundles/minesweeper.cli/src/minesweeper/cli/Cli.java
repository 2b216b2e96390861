package minesweeper.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.StoredPreferences;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FormatException;
import minesweeper.store.StoreException;

/** The way in from the launcher. */
public final class Cli {
    private static final Texts TEXTS = Texts.of(Cli.class);

    private Cli() {}

    /**
     * Runs a command and returns its exit status. The system property {@code minesweeper.home} names the data folder.
     *
     * @param window opens the window for a request that has been checked, and returns when it closes. The entries are
     *     {@code level=WxH/M}, {@code dealing=WAY}, {@code seed=N}, {@code bbbv=MIN-MAX},
     *     {@code board-only=true}, {@code cell=N} with 0 for "fit", {@code daily=DATE SIZE GRADE CODE}, and any number of
     *     {@code code=CODE} and {@code file=ABSOLUTE_PATH}, each only if it was given
     */
    public static int run(String[] args, ToIntFunction<List<String>> window, StoredPreferences preferences) {
        Path home = Path.of(System.getProperty("minesweeper.home"));
        return run(args, new Context(Terminal.system(), home, window, preferences));
    }

    static int run(String[] args, Context context) {
        Terminal terminal = context.terminal();
        try {
            int status = runCommand(args, context);
            terminal.flush();
            return status;
        } catch (Terminal.OutputFailed e) {
            return terminal.isReaderGone(e)
                    ? Subcommand.DONE
                    : fail(terminal, TEXTS.get("outputFailed", e.getMessage()));
        } catch (OutOfMemoryError e) {
            return fail(terminal, TEXTS.get("outOfMemory"));
        } catch (RuntimeException | Error e) {
            return fail(terminal, TEXTS.get("unexpected", e));
        } finally {
            terminal.clearProgress();
        }
    }

    private static int runCommand(String[] args, Context context) {
        try {
            return CommandParser.parseAndRun(args, context);
        } catch (Failure | FormatException | StoreException e) {
            context.terminal().flush();
            return fail(context.terminal(), e.getMessage());
        }
    }

    /** The character set of all that the program writes to its standard streams. */
    public static Charset outputCharset() {
        return Terminal.charset();
    }

    static String version() {
        return "minesweeper " + System.getProperty("minesweeper.version", "unknown");
    }

    private static int fail(Terminal terminal, String message) {
        terminal.warn(message);
        return Subcommand.FAILED;
    }
}
