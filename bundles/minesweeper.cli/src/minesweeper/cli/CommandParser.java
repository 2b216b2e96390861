package minesweeper.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;
import java.util.stream.Collectors;
import minesweeper.cli.boards.AutoplayCommand;
import minesweeper.cli.boards.ClicksCommand;
import minesweeper.cli.boards.DrillCommand;
import minesweeper.cli.boards.GenerateCommand;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.output.Failure;
import minesweeper.cli.positions.AnalyzeCommand;
import minesweeper.cli.positions.ScanCommand;
import minesweeper.cli.records.BackupCommand;
import minesweeper.cli.records.ExportCommand;
import minesweeper.cli.records.HeroesCommand;
import minesweeper.cli.records.HistoryCommand;
import minesweeper.cli.records.ImportCommand;
import minesweeper.cli.records.ProgressCommand;
import minesweeper.cli.records.RestoreCommand;
import minesweeper.cli.replays.CompareCommand;
import minesweeper.cli.replays.ConvertCommand;
import minesweeper.cli.replays.ReviewCommand;
import minesweeper.cli.replays.StatsCommand;
import minesweeper.cli.window.PlayCommand;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FormatException;
import minesweeper.store.StoreException;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns the arguments into a {@link Subcommand}, and wrong usage into a message in the user's language. */
final class CommandParser {
    private static final Texts TEXTS = Texts.of(CommandParser.class);

    static final List<String> COMMANDS = List.of(
            "play",
            "history",
            "heroes",
            "scan",
            "analyze",
            "generate",
            "drill",
            "autoplay",
            "stats",
            "review",
            "compare",
            "clicks",
            "convert",
            "import",
            "export",
            "backup",
            "restore",
            "progress",
            "manual",
            "completion");

    private CommandParser() {}

    private static Subcommand create(String name) {
        return switch (name) {
            case "play" -> new PlayCommand();
            case "history" -> new HistoryCommand();
            case "heroes" -> new HeroesCommand();
            case "scan" -> new ScanCommand();
            case "analyze" -> new AnalyzeCommand();
            case "generate" -> new GenerateCommand();
            case "drill" -> new DrillCommand();
            case "autoplay" -> new AutoplayCommand();
            case "stats" -> new StatsCommand();
            case "review" -> new ReviewCommand();
            case "compare" -> new CompareCommand();
            case "clicks" -> new ClicksCommand();
            case "convert" -> new ConvertCommand();
            case "import" -> new ImportCommand();
            case "export" -> new ExportCommand();
            case "backup" -> new BackupCommand();
            case "restore" -> new RestoreCommand();
            case "progress" -> new ProgressCommand();
            case "manual" -> new ManualCommand();
            case "completion" -> new CompletionCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** Builds picocli's model of the named commands only, since each one costs start-up time. */
    static CommandLine model(List<String> names) {
        CommandSpec root = CommandSpec.create().name("minesweeper").addOption(helpOption());
        root.addOption(OptionSpec.builder("-V", "--version").versionHelp(true).build());
        CommandLine model = new CommandLine(root);
        for (String name : names) {
            CommandLine command = new CommandLine(create(name));
            command.getCommandSpec()
                    .addOption(helpOption())
                    .usageMessage()
                    .sortOptions(false)
                    .sortSynopsis(false);
            model.addSubcommand(name, command);
        }
        model.setResourceBundle(ResourceBundle.getBundle(
                "minesweeper.cli.help", Locale.getDefault(), Control.getNoFallbackControl(Control.FORMAT_PROPERTIES)));
        return OptionValues.register(model).setExpandAtFiles(false).setUsageHelpLongOptionsMaxWidth(24);
    }

    private static OptionSpec helpOption() {
        return OptionSpec.builder("-h", "--help").usageHelp(true).build();
    }

    static int parseAndRun(String[] typed, Context context) throws Failure, FormatException, StoreException {
        String[] args = withCommand(typed);
        CommandLine model = model(COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS);
        try {
            ParseResult root = model.parseArgs(args);
            ParseResult named = root.hasSubcommand() ? root.subcommand() : root;
            if (root.isVersionHelpRequested()) {
                context.terminal().println(Cli.version());
            } else if (root.isUsageHelpRequested() || named.isUsageHelpRequested() || !root.hasSubcommand()) {
                context.terminal().print(named.commandSpec().commandLine().getUsageMessage(Ansi.OFF));
            } else {
                return ((Subcommand) named.commandSpec().userObject()).run(context);
            }
            return Subcommand.DONE;
        } catch (ParameterException e) {
            context.terminal().warn(explain(e));
            context.terminal()
                    .warn(TEXTS.get(
                            "seeHelp", e.getCommandLine().getCommandSpec().qualifiedName()));
            return Subcommand.WRONG_USAGE;
        }
    }

    /** Spells out two short forms: bare files, as a desktop passes them, and {@code help COMMAND}. */
    private static String[] withCommand(String[] typed) {
        List<String> args = new ArrayList<>(List.of(typed));
        if (!args.isEmpty() && args.get(0).equals("help")) {
            args.remove(0);
            args.add("--help");
        } else if (args.stream().allMatch(arg -> !COMMANDS.contains(arg) && new File(arg).isFile())) {
            args.addAll(0, List.of("play", "--"));
        }
        return args.toArray(String[]::new);
    }

    private static String explain(ParameterException wrong) {
        if (wrong.getCause() instanceof TypeConversionException refusal) {
            return TEXTS.get("badValue", name(wrong.getArgSpec()), refusal.getMessage());
        }
        if (wrong instanceof UnmatchedArgumentException unmatched) {
            return explain(unmatched);
        }
        if (wrong instanceof MissingParameterException missing
                && !missing.getMissing().isEmpty()) {
            return TEXTS.get(
                    "missing",
                    missing.getMissing().stream().map(CommandParser::synopsis).collect(Collectors.joining(", ")));
        }
        if (wrong instanceof OverwrittenOptionException twice) {
            return TEXTS.get("givenTwice", name(twice.getOverwritten()));
        }
        return wrong.getMessage();
    }

    private static String explain(UnmatchedArgumentException wrong) {
        if (wrong.getUnmatched().isEmpty()) {
            return wrong.getMessage();
        }
        String word = wrong.getUnmatched().get(0);
        boolean atRoot = wrong.getCommandLine().getParent() == null;
        String key = word.startsWith("-") ? "unknownOption" : atRoot ? "unknownCommand" : "extraArgument";
        List<String> similar = key.equals("extraArgument") ? List.of() : wrong.getSuggestions();
        String message = TEXTS.get(key, word);
        if (atRoot && isOptionOfPlay(word, wrong.getCommandLine())) {
            return TEXTS.get("didYouMean", message, "play " + String.join(" ", wrong.getUnmatched()));
        }
        return similar.isEmpty() ? message : TEXTS.get("didYouMean", message, similar.get(0));
    }

    private static boolean isOptionOfPlay(String word, CommandLine root) {
        return root.getCommandSpec().subcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .anyMatch(command -> command.name().equals("play")
                        && command.optionsMap().containsKey(word.replaceFirst("=.*", "")));
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    static String synopsis(ArgSpec argument) {
        return argument.isOption() && argument.arity().max() > 0
                ? name(argument) + " " + argument.paramLabel()
                : name(argument);
    }
}
