package minesweeper.cli.boards;

import java.time.LocalDate;
import java.util.Set;
import java.util.SplittableRandom;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.GradeOption;
import minesweeper.cli.options.LevelNames;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.options.SeedOption;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.ProgressLine;
import minesweeper.cli.output.Terminal;
import minesweeper.dealing.daily.DailyBoard;
import minesweeper.dealing.noguess.NoGuessDealer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.Minefield;
import minesweeper.engine.deal.BbbvRange;
import minesweeper.engine.deal.RandomDealer;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;
import minesweeper.engine.text.Texts;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Prints boards. The first is the one that the window deals for the same seed and first click. */
public final class GenerateCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(GenerateCommand.class);

    @Option(names = "--level", paramLabel = "LEVEL", completionCandidates = LevelNames.class)
    private @Nullable BoardSize level;

    @Option(names = "--no-guess")
    private boolean noGuess;

    @Mixin
    private GradeOption grade = new GradeOption();

    @Option(names = "--bbbv", paramLabel = "MIN-MAX")
    private @Nullable BbbvRange bbbv;

    @Option(names = "--first", paramLabel = "X,Y")
    private OptionValues.@Nullable Place first;

    @Option(names = "--count", paramLabel = "N")
    private int count = 1;

    @Mixin
    private SeedOption seed = new SeedOption();

    @Option(names = "--daily", paramLabel = "DATE")
    private @Nullable LocalDate daily;

    @Option(names = "--small")
    private boolean small;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public int run(Context context) throws Failure {
        LocalDate day = daily;
        BoardSize size = level;
        if (day != null) {
            printDaily(day, context.terminal());
        } else if (small) {
            throw new ParameterException(command.commandLine(), TEXTS.get("smallNeedsDaily"));
        } else if (size != null) {
            printBoards(size, context.terminal());
        } else {
            throw new MissingParameterException(command.commandLine(), command.findOption("--level"), "");
        }
        return DONE;
    }

    private void printDaily(LocalDate day, Terminal terminal) {
        for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
            if (!Set.of("--daily", "--small").contains(given.longestName())) {
                throw new ParameterException(command.commandLine(), TEXTS.get("dailyAlone", given.longestName()));
            }
        }
        DailyBoard board = DailyBoard.of(day, small ? DailySize.SMALL : DailySize.BIG);
        terminal.print(GameFiles.toText(new GameFile.Board(board.minefield(), board.firstCell())));
    }

    private boolean needsNoGuess() {
        return noGuess || grade.dealing().isPresent();
    }

    private void printBoards(BoardSize size, Terminal terminal) throws Failure {
        ProgressLine progress = new ProgressLine(terminal, "progress.boards");
        SplittableRandom chance = new SplittableRandom(seed.get()).split();
        for (int done = 0; done < count; done++) {
            progress.report(done, count);
            int firstCell = firstCell(size, chance);
            Minefield mines = deal(size, firstCell, done == 0 ? seed.get() : chance.nextLong());
            int marked = needsNoGuess() && first == null ? firstCell : Game.NO_CELL;
            terminal.print((done == 0 ? "" : "\n") + GameFiles.toText(new GameFile.Board(mines, marked)));
        }
    }

    private int firstCell(BoardSize size, SplittableRandom chance) throws Failure {
        OptionValues.Place place = first;
        if (place == null) {
            if (needsNoGuess()) {
                return size.cell(size.width() / 2, size.height() / 2);
            }
            // Keeping a random cell free leaves every layout equally likely, but not every layout in a range.
            return bbbv == null ? chance.nextInt(size.cells()) : Game.NO_CELL;
        }
        if (!size.contains(place.x(), place.y())) {
            throw new Failure(TEXTS.get("offBoard", place.x(), place.y(), size.width() - 1, size.height() - 1));
        }
        return size.cell(place.x(), place.y());
    }

    private Minefield deal(BoardSize size, int firstCell, long boardSeed) throws Failure {
        Grade asked = grade.grade();
        Dealer any = needsNoGuess() ? new NoGuessDealer() : new RandomDealer(false);
        Dealer dealer = asked == null ? any : new NoGuessDealer().ofGrade(asked);
        Deal deal =
                new Wishes(bbbv).applyTo(dealer, System::nanoTime).deal(size, firstCell, boardSeed, NEVER_CANCELLED);
        if (deal instanceof Deal.Refused refused) {
            throw new Failure(refused.reason());
        }
        return ((Deal.Dealt) deal).minefield();
    }
}
