package minesweeper.cli;

import java.util.ArrayList;
import java.util.List;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that answers for each of several files. A bad one is reported in its place, and the rest go on. */
abstract class FilesCommand implements Subcommand {
    /** One thing to answer for, and the file's name as it was typed. */
    record Entry(String file, FileFormat format, GameFile content) {}

    @Option(names = "--json")
    private boolean json;

    @Mixin
    private CharsetOption charset = new CharsetOption();

    @Parameters(paramLabel = "FILE", descriptionKey = "FILE", arity = "1..*")
    private List<String> files = new ArrayList<>();

    private boolean anyAnswered;
    private boolean anyFailed;

    /** An answer that is ready to be printed in either form. */
    interface Answer {
        void addTo(Json object);

        void print(Terminal terminal);
    }

    /** Works out the answer, or refuses with a reason that does not name the file. */
    abstract Answer answer(Entry entry) throws Failure;

    @Override
    public int run(Context context) {
        Terminal terminal = context.terminal();
        ProgressLine progress = new ProgressLine(terminal, "progress.files");
        for (int i = 0; i < files.size(); i++) {
            progress.report(i, files.size());
            read(files.get(i), terminal);
        }
        return anyFailed ? FAILED : DONE;
    }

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
        try {
            Answer answer = answer(entry);
            if (json) {
                Json object = new Json().put("file", entry.file());
                answer.addTo(object);
                object.print(terminal);
            } else {
                terminal.println((anyAnswered ? "\n" : "") + Table.printable(entry.file()));
                answer.print(terminal);
            }
            anyAnswered = true;
            terminal.flush();
        } catch (Failure e) {
            refuse(entry.file(), Messages.get("inFile", entry.file(), e.getMessage()), terminal);
        }
    }

    final void refuse(String file, String message, Terminal terminal) {
        anyFailed = true;
        if (json) {
            new Json().put("file", file).put("error", message).print(terminal);
            terminal.flush();
        }
        terminal.warn(message);
    }
}
