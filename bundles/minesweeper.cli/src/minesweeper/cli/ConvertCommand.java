package minesweeper.cli;

import minesweeper.formats.FormatException;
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
        GameFiles.write(GameFiles.read(Values.path(in), charset.get()), Values.path(out), charset.get());
        return DONE;
    }
}
