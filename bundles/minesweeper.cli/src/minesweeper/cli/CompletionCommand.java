package minesweeper.cli;

import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Prints the script that completes commands and options in bash and zsh. */
@Command
final class CompletionCommand implements Subcommand {
    @Override
    public int run(Context context) {
        context.terminal().print(AutoComplete.bash("minesweeper", CommandParser.model(CommandParser.COMMANDS)));
        return DONE;
    }
}
