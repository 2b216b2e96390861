package minesweeper.cli.window;

import java.io.File;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.FilesCommand;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.CharsetOption;
import minesweeper.cli.options.GradeOption;
import minesweeper.cli.options.LevelNames;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.output.Failure;
import minesweeper.cli.positions.ScannedPicture;
import minesweeper.dealing.daily.DailyBoard;
import minesweeper.engine.BoardSize;
import minesweeper.engine.deal.BbbvRange;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.boards.BoardCode;
import minesweeper.formats.files.GameFiles;
import minesweeper.formats.files.Pictures;
import minesweeper.scan.picture.Picture;
import minesweeper.store.StoreException;
import minesweeper.store.skins.SkinFolder;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens the window, once everything that it is asked to show is known to be good. */
public final class PlayCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(PlayCommand.class);

    @Option(names = "--level", paramLabel = "LEVEL", completionCandidates = LevelNames.class)
    private @Nullable BoardSize level;

    @Option(names = "--dealing", paramLabel = "WAY")
    private @Nullable Dealing dealing;

    @Option(names = "--guesses", paramLabel = "RULE")
    private @Nullable Guesses guesses;

    @Mixin
    private GradeOption grade = new GradeOption();

    @Option(names = "--seed", paramLabel = "N")
    private @Nullable Long seed;

    @Option(names = "--bbbv", paramLabel = "MIN-MAX")
    private @Nullable BbbvRange bbbv;

    @Option(names = "--daily", paramLabel = "DATE", arity = "0..1", fallbackValue = "today")
    private @Nullable LocalDate daily;

    @Option(names = "--small")
    private boolean small;

    @Option(names = "--board-only")
    private boolean boardOnly;

    @Option(names = "--cell", paramLabel = "N")
    private OptionValues.@Nullable CellSide cell;

    @Option(names = "--skin", paramLabel = "FILE")
    private @Nullable String skin;

    @Parameters(paramLabel = "FILE", descriptionKey = "FILE")
    private List<String> files = new ArrayList<>();

    @Override
    public int run(Context context) throws Failure {
        Dealing way = dealing;
        if (grade.dealing().isPresent() && way != null && !way.equals(Dealing.NO_GUESS)) {
            context.terminal().warn(TEXTS.get("gradeNeedsNoGuess", way.id()));
            return WRONG_USAGE;
        }
        if (small && daily == null) {
            context.terminal().warn(TEXTS.get("smallNeedsDaily"));
            return WRONG_USAGE;
        }
        List<String> request = wishes();
        checkRange();
        addIfGiven(request, "skin=", checkedSkin());
        LocalDate day = daily;
        if (day != null) {
            request.add(dailyEntry(day));
        }
        boolean allGood = true;
        for (String name : files) {
            try {
                request.add(
                        BoardCode.isIn(name) && !new File(name).exists()
                                ? "code=" + BoardCode.of(BoardCode.read(name))
                                : checkedFile(name, context));
            } catch (FormatException e) {
                context.terminal().warn(e.getMessage());
                allGood = false;
            }
        }
        return allGood ? context.window().applyAsInt(request) : FAILED;
    }

    private List<String> wishes() {
        List<String> request = new ArrayList<>();
        addIfGiven(request, "level=", level);
        addIfGiven(
                request,
                "dealing=",
                grade.dealing().isPresent() ? grade.dealing().get() : dealing);
        Guesses rule = guesses;
        addIfGiven(request, "guesses=", rule == null ? null : rule.id());
        addIfGiven(request, "seed=", seed);
        addIfGiven(request, "bbbv=", bbbv);
        addIfGiven(request, "board-only=", boardOnly ? Boolean.TRUE : null);
        addIfGiven(request, "cell=", cell);
        return request;
    }

    private String dailyEntry(LocalDate day) {
        DailySize size = small ? DailySize.SMALL : DailySize.BIG;
        DailyBoard board = DailyBoard.of(day, size);
        return "daily=" + day + " " + size.id() + " " + board.grade().id() + " "
                + BoardCode.of(new GameFile.Board(board.minefield(), board.firstCell()));
    }

    private static String checkedFile(String name, Context context) throws Failure, FormatException {
        Path file = OptionValues.path(name);
        if (!Pictures.isPicture(file)) {
            GameFiles.readToOpen(file, CharsetOption.preferred())
                    .forEach(content -> FilesCommand.warnAbout(name, content, context.terminal()));
        } else {
            checkPicture(name);
        }
        return "file=" + file.toAbsolutePath();
    }

    private static void checkPicture(String name) throws FormatException {
        try {
            ScannedPicture.read(name);
        } catch (Failure e) {
            throw new FormatException(TEXTS.get("inFile", name, e.getMessage()));
        }
    }

    private @Nullable Path checkedSkin() throws Failure {
        String name = skin;
        if (name == null) {
            return null;
        }
        try {
            Picture picture = ScannedPicture.decode(name);
            SkinFolder.checkSize(picture.width(), picture.height());
            return OptionValues.path(name).toAbsolutePath();
        } catch (Failure | StoreException e) {
            throw new Failure(TEXTS.get("inFile", name, e.getMessage()));
        }
    }

    private void checkRange() throws Failure {
        BbbvRange range = bbbv;
        BoardSize size = level;
        Optional<String> impossible = range == null || size == null ? Optional.empty() : range.whyImpossible(size);
        if (impossible.isPresent()) {
            throw new Failure(impossible.get());
        }
    }

    private static void addIfGiven(List<String> request, String key, @Nullable Object value) {
        if (value != null) {
            request.add(key + value);
        }
    }
}
