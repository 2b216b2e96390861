package minesweeper.cli;

import java.util.ArrayList;
import java.util.List;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that answers for each board, position or replay in its files. */
abstract class FilesCommand extends AnsweringCommand {
    /** One thing to answer for, and the file's name as it was typed. */
    record Entry(String file, FileFormat format, GameFile content) {}

    @Mixin
    private CharsetOption charset = new CharsetOption();

    @Parameters(paramLabel = "FILE", descriptionKey = "FILE", arity = "1..*")
    private List<String> files = new ArrayList<>();

    /** Works out the answer, or refuses with a reason that does not name the file. */
    abstract Answer answer(Entry entry) throws Failure;

    @Override
    List<String> files() {
        return files;
    }

    @Override
    void read(String file, Terminal terminal) {
        try {
            GameFiles.Contents contents = GameFiles.readAll(Values.path(file), charset.names());
            for (GameFile content : contents.entries()) {
                respond(new Entry(file, contents.format(), content), terminal);
            }
        } catch (FormatException | Failure e) {
            refuse(file, e.getMessage(), terminal);
        }
    }

    /** Tells what was amiss in a file that could still be read. */
    static void warnAbout(String file, GameFile content, Terminal terminal) {
        content.warnings().forEach(warning -> terminal.warn(Messages.get("inFile", file, warning)));
    }

    /** Returns what was amiss in an entry that can still be answered. */
    List<String> warnings(Entry entry) {
        return entry.content().warnings();
    }

    final void respond(Entry entry, Terminal terminal) {
        warnings(entry).forEach(warning -> terminal.warn(Messages.get("inFile", entry.file(), warning)));
        respond(entry.file(), () -> answer(entry), terminal);
    }
}
