package minesweeper.cli.records;

import java.nio.file.Path;
import java.util.Map;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.ForceOption;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.ProgressLine;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.backup.Backup;
import minesweeper.store.database.GameStore;
import minesweeper.store.recovery.SalvageReport;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes the games, the progress and the preferences to one file. */
public final class BackupCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(BackupCommand.class);

    @Parameters(paramLabel = "FILE", descriptionKey = "FILE")
    private String name = "";

    @Mixin
    private ForceOption force = new ForceOption();

    @Override
    public int run(Context context) throws Failure, StoreException {
        Path file = force.target(name);
        Terminal terminal = context.terminal();
        Map<String, String> preferences = context.readPreferences();
        try (GameStore store = GameStore.openForReading(context.home())) {
            // Damage that is met now is filled from the automatic backup.
            store.check();
            ProgressLine progress = new ProgressLine(terminal, "progress.games");
            SalvageReport written =
                    Backup.write(store, preferences, file, progress::report).orElseThrow();
            terminal.println(TEXTS.get("backup.done", written.games(), file));
            if (!written.isWhole()) {
                written.describe().lines().forEach(terminal::warn);
            }
            return StoreNotices.report(store, terminal) || !written.isWhole() ? FAILED : DONE;
        }
    }
}
