package minesweeper.cli.replays;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.FilesCommand;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.CharsetOption;
import minesweeper.cli.options.ForceOption;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.options.ShareOption;
import minesweeper.cli.output.Failure;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes a replay or board in the format that the new name's extension asks for. */
public final class ConvertCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(ConvertCommand.class);

    @Mixin
    private CharsetOption charset = new CharsetOption();

    @Mixin
    private ForceOption force = new ForceOption();

    @Mixin
    private ShareOption share = new ShareOption();

    @Parameters(index = "0", paramLabel = "IN", descriptionKey = "IN")
    private String in = "";

    @Parameters(index = "1", paramLabel = "OUT", descriptionKey = "OUT")
    private String out = "";

    @Override
    public int run(Context context) throws Failure, FormatException {
        Path source = OptionValues.path(in);
        Path target = force.target(out);
        GameFiles.Contents contents = GameFiles.readAll(source, charset.names());
        contents.faults().forEach(fault -> context.terminal().warn(fault.in(source)));
        GameFile content = GameFiles.single(contents, source);
        FilesCommand.warnAbout(in, content, context.terminal());
        if (!share.takes(target)) {
            // --charset describes the input. The output always has the name in UTF-8.
            GameFiles.write(content, target, StandardCharsets.UTF_8);
        } else if (content instanceof GameFile.Played played) {
            share.write(played.replay(), target, context.terminal());
        } else {
            throw new Failure(TEXTS.get("share.needsReplay", in));
        }
        return contents.faults().isEmpty() ? DONE : FAILED;
    }
}
