package minesweeper.cli.records;

import java.nio.file.Path;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.CharsetOption;
import minesweeper.cli.options.ForceOption;
import minesweeper.cli.options.ShareOption;
import minesweeper.cli.output.Failure;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.store.exchange.Exporter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a stored game to a file. In the format that it was imported from, that is the imported file again. */
public final class ExportCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(ExportCommand.class);

    @Mixin
    private CharsetOption charset = new CharsetOption();

    @Mixin
    private ForceOption force = new ForceOption();

    @Mixin
    private ShareOption share = new ShareOption();

    @Option(names = "--original")
    private boolean original;

    @Parameters(index = "0", paramLabel = "ID", descriptionKey = "ID")
    private long id;

    @Parameters(index = "1", paramLabel = "OUT", descriptionKey = "OUT")
    private String out = "";

    @Override
    public int run(Context context) throws Failure, FormatException, StoreException {
        Path file = force.target(out);
        try (GameStore store = GameStore.openForReading(context.home())) {
            try {
                if (share.takes(file)) {
                    share.write(store.load(id), file, context.terminal());
                } else if (charset.isGiven()) {
                    GameFiles.write(new GameFile.Played(store.load(id)), file, charset.names());
                } else {
                    Exporter exporter = new Exporter(store, charset.get(), original);
                    exporter.write(id, file);
                    if (!original && exporter.hasToken(id, FileFormat.of(file))) {
                        context.terminal().warn(TEXTS.get("tokenBlanked", out));
                    }
                }
            } finally {
                StoreNotices.report(store, context.terminal());
            }
        }
        return DONE;
    }
}
