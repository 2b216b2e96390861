package minesweeper.cli;

import java.nio.charset.StandardCharsets;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes a replay or board in the format that the new name's extension asks for. */
final class ConvertCommand implements Subcommand {
    @Mixin
    private CharsetOption charset = new CharsetOption();

    @Parameters(index = "0", paramLabel = "IN", descriptionKey = "IN")
    private String in = "";

    @Parameters(index = "1", paramLabel = "OUT", descriptionKey = "OUT")
    private String out = "";

    @Override
    public int run(Context context) throws Failure, FormatException {
        GameFile content = GameFiles.read(Values.path(in), charset.names());
        FilesCommand.warnAbout(in, content, context.terminal());
        // The option tells about the old file. The new one has its name in UTF-8.
        GameFiles.write(content, Values.path(out), StandardCharsets.UTF_8);
        return DONE;
    }
}
