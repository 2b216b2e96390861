package minesweeper.cli.records;

import java.io.IOException;
import java.nio.file.Path;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.ProgressLine;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.text.FileErrors;
import minesweeper.engine.text.Texts;
import minesweeper.preferences.Restoration;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.store.recovery.SalvageReport;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Merges a backup into the player's data. */
public final class RestoreCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(RestoreCommand.class);

    @Parameters(paramLabel = "FILE", descriptionKey = "FILE")
    private String name = "";

    @Option(names = "--preferences")
    private boolean replacePreferences;

    @Override
    public int run(Context context) throws Failure, StoreException {
        Path file = OptionValues.path(name);
        Terminal terminal = context.terminal();
        try (GameStore store = GameStore.open(context.home())) {
            ProgressLine progress = new ProgressLine(terminal, "progress.games");
            Restoration done =
                    Restoration.run(store, file, context.readPreferences(), replacePreferences, progress::report);
            context.preferences().write(done.applyTo(context.readPreferences()));
            done.describe().lines().forEach(terminal::println);
            SalvageReport read = done.games().read();
            if (!read.isWhole()) {
                read.describe().lines().forEach(terminal::warn);
            }
            StoreNotices.report(store, terminal);
            return read.isWhole() ? DONE : FAILED;
        } catch (IOException e) {
            throw new Failure(TEXTS.get("preferences.unwritable", context.home(), FileErrors.reason(e)));
        }
    }
}
