package minesweeper.cli;

import java.util.Locale;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.text.Texts;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** Prints the help of every command as a man page. */
@Command
final class ManualCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(ManualCommand.class);

    @Override
    public int run(Context context) {
        Terminal out = context.terminal();
        CommandSpec root = CommandParser.model(CommandParser.COMMANDS).getCommandSpec();
        out.println(".TH MINESWEEPER 6 \"\" \"" + Cli.version() + "\"");
        heading(out, "name");
        out.println("minesweeper \\- " + TEXTS.get("manual.summary"));
        heading(out, "synopsis");
        text(out, synopsis(root));
        heading(out, "description");
        paragraphs(out, root.usageMessage().description());
        paragraphs(out, root.usageMessage().footer());
        heading(out, "commands");
        for (CommandLine command : root.subcommands().values()) {
            describe(out, command.getCommandSpec());
        }
        return DONE;
    }

    private static void describe(Terminal out, CommandSpec command) {
        out.println(".SS " + command.name());
        text(out, synopsis(command));
        paragraphs(out, command.usageMessage().description());
        for (ArgSpec argument : command.args()) {
            out.println(".TP\n.B");
            text(out, CommandParser.synopsis(argument));
            text(out, String.join(" ", argument.description()));
        }
    }

    private static String synopsis(CommandSpec command) {
        command.commandLine().setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF));
        return command.commandLine().getHelp().synopsis(0).strip().replaceAll("\\s+", " ");
    }

    private static void heading(Terminal out, String key) {
        out.println(".SH " + TEXTS.get("manual." + key).toUpperCase(Locale.ROOT));
    }

    private static void paragraphs(Terminal out, String[] paragraphs) {
        for (String paragraph : paragraphs) {
            out.println(".PP");
            text(out, paragraph);
        }
    }

    /** The zero-width escape keeps roff from taking a leading full stop or quote for a request. */
    private static void text(Terminal out, String text) {
        out.println("\\&" + text.replace("\\", "\\e").replace("-", "\\-"));
    }
}
