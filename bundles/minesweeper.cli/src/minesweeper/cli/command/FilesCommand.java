package minesweeper.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import minesweeper.cli.options.CharsetOption;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that answers for each board, position or replay in its files. */
public abstract class FilesCommand extends AnsweringCommand {
    private static final Texts TEXTS = Texts.of(FilesCommand.class);

    /** One thing to answer for, and the file's name as it was typed. */
    public record Entry(String file, FileFormat format, GameFile content) {}

    @Mixin
    private CharsetOption charset = new CharsetOption();

    @Parameters(paramLabel = "FILE", descriptionKey = "FILE", arity = "1..*")
    private List<String> files = new ArrayList<>();

    /** Works out the answer, or refuses with a reason that does not name the file. */
    protected abstract Answer answer(Entry entry) throws Failure;

    @Override
    protected List<String> files() {
        return files;
    }

    @Override
    protected void read(String file, Terminal terminal) {
        try {
            Path path = OptionValues.path(file);
            GameFiles.Contents contents = GameFiles.readAll(path, charset.names());
            int answered = 0;
            for (GameFiles.Fault fault : contents.faults()) {
                respondToEach(file, contents.format(), contents.entries().subList(answered, fault.place()), terminal);
                answered = fault.place();
                refuse(file, fault.in(path), terminal);
            }
            respondToEach(
                    file,
                    contents.format(),
                    contents.entries().subList(answered, contents.entries().size()),
                    terminal);
        } catch (FormatException | Failure e) {
            refuse(file, e.getMessage(), terminal);
        }
    }

    private void respondToEach(String file, FileFormat format, List<GameFile> contents, Terminal terminal) {
        contents.forEach(content -> respond(new Entry(file, format, content), terminal));
    }

    /** Tells what was amiss in a file that could still be read. */
    public static void warnAbout(String file, GameFile content, Terminal terminal) {
        content.warnings().forEach(warning -> terminal.warn(TEXTS.get("inFile", file, warning)));
    }

    /** Returns what was amiss in an entry that can still be answered. */
    protected List<String> warnings(Entry entry) {
        return entry.content().warnings();
    }

    protected final void respond(Entry entry, Terminal terminal) {
        warnings(entry).forEach(warning -> terminal.warn(TEXTS.get("inFile", entry.file(), warning)));
        respond(entry.file(), () -> answer(entry), terminal);
    }
}
