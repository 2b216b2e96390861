package minesweeper.cli.replays;

import java.nio.charset.StandardCharsets;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.FilesCommand;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.CharsetOption;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.output.Failure;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes a replay or board in the format that the new name's extension asks for. */
public final class ConvertCommand implements Subcommand {
    @Mixin
    private CharsetOption charset = new CharsetOption();

    @Parameters(index = "0", paramLabel = "IN", descriptionKey = "IN")
    private String in = "";

    @Parameters(index = "1", paramLabel = "OUT", descriptionKey = "OUT")
    private String out = "";

    @Override
    public int run(Context context) throws Failure, FormatException {
        GameFile content = GameFiles.read(OptionValues.path(in), charset.names());
        FilesCommand.warnAbout(in, content, context.terminal());
        // The option tells about the old file. The new one has its name in UTF-8.
        GameFiles.write(content, OptionValues.path(out), StandardCharsets.UTF_8);
        return DONE;
    }
}
