package minesweeper.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Prints the script that completes commands and options in bash and zsh. */
@Command
final class CompletionCommand implements Subcommand {
    @Override
    public int run(Context context) {
        context.terminal().print(AutoComplete.bash("minesweeper", Parser.model(Parser.COMMANDS)));
        return DONE;
    }
}
