package minesweeper.cli.records;

import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.CharsetOption;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.output.Failure;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.store.exchange.Exporter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes a stored game to a file: the very one that it was imported from, if the format and the charset are its. */
public final class ExportCommand implements Subcommand {
    @Mixin
    private CharsetOption charset = new CharsetOption();

    @Parameters(index = "0", paramLabel = "ID", descriptionKey = "ID")
    private long id;

    @Parameters(index = "1", paramLabel = "OUT", descriptionKey = "OUT")
    private String out = "";

    @Override
    public int run(Context context) throws Failure, FormatException, StoreException {
        try (GameStore store = GameStore.openForReading(context.home())) {
            try {
                if (charset.isGiven()) {
                    GameFiles.write(new GameFile.Played(store.load(id)), OptionValues.path(out), charset.names());
                } else {
                    new Exporter(store, charset.get()).write(id, OptionValues.path(out));
                }
            } finally {
                StoreNotices.report(store, context.terminal());
            }
        }
        return DONE;
    }
}
