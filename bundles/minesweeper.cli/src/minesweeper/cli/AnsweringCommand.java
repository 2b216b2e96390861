package minesweeper.cli;

import java.util.List;
import picocli.CommandLine.Option;

/** A command that answers for each of several files. A bad one is reported in its place, and the rest go on. */
abstract class AnsweringCommand implements Subcommand {
    /** An answer that is ready to be printed in either form. */
    interface Answer {
        void addTo(Json object);

        void print(Terminal terminal);
    }

    /** Works out an answer, or refuses with a reason that does not name the file. */
    interface Work {
        Answer answer() throws Failure;
    }

    @Option(names = "--json")
    private boolean json;

    private boolean anyAnswered;
    private boolean anyFailed;

    abstract List<String> files();

    /** Responds for all that a file holds, or refuses it. */
    abstract void read(String file, Terminal terminal);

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

    final void respond(String file, Work work, Terminal terminal) {
        try {
            Answer answer = work.answer();
            if (json) {
                Json object = new Json().put("file", file);
                answer.addTo(object);
                object.print(terminal);
            } else {
                terminal.println((anyAnswered ? "\n" : "") + Table.printable(file));
                answer.print(terminal);
            }
            anyAnswered = true;
            terminal.flush();
        } catch (Failure e) {
            refuse(file, Messages.get("inFile", file, e.getMessage()), terminal);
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
