package minesweeper.cli.command;

import java.util.List;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.ProgressLine;
import minesweeper.cli.output.Terminal;
import minesweeper.cli.output.TextTable;
import minesweeper.engine.text.Texts;
import picocli.CommandLine.Option;

/** A command that answers for each of several files. A bad one is reported in its place, and the rest go on. */
public abstract class AnsweringCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(AnsweringCommand.class);

    /** An answer that is ready to be printed in either form. */
    public interface Answer {
        void addTo(Json object);

        void print(Terminal terminal);
    }

    /** Works out an answer, or refuses with a reason that does not name the file. */
    public interface Work {
        Answer answer() throws Failure;
    }

    @Option(names = "--json")
    private boolean json;

    private boolean anyAnswered;
    private boolean anyFailed;

    protected abstract List<String> files();

    /** Responds for all that a file holds, or refuses it. */
    protected abstract void read(String file, Terminal terminal);

    @Override
    public int run(Context context) {
        Terminal terminal = context.terminal();
        ProgressLine progress = new ProgressLine(terminal, "progress.files");
        for (int i = 0; i < files().size(); i++) {
            progress.report(i, files().size());
            read(files().get(i), terminal);
        }
        return anyFailed ? FAILED : DONE;
    }

    protected final void respond(String file, Work work, Terminal terminal) {
        try {
            Answer answer = work.answer();
            if (json) {
                Json object = new Json().put("file", file);
                answer.addTo(object);
                object.print(terminal);
            } else {
                terminal.println((anyAnswered ? "\n" : "") + TextTable.printable(file));
                answer.print(terminal);
            }
            anyAnswered = true;
            terminal.flush();
        } catch (Failure e) {
            refuse(file, TEXTS.get("inFile", file, e.getMessage()), terminal);
        }
    }

    protected final void refuse(String file, String message, Terminal terminal) {
        anyFailed = true;
        if (json) {
            new Json().put("file", file).put("error", message).print(terminal);
            terminal.flush();
        }
        terminal.warn(message);
    }
}
