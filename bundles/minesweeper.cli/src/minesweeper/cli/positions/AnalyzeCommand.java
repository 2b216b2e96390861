package minesweeper.cli.positions;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.cli.command.FilesCommand;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.boards.GridReader;
import minesweeper.formats.files.Pictures;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;
import minesweeper.solver.Strategy;
import minesweeper.solver.Unconfirmed;
import minesweeper.solver.hints.Hints;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** Solves positions from files or, one at a time, from standard input. */
public final class AnalyzeCommand extends FilesCommand {
    private static final Texts TEXTS = Texts.of(AnalyzeCommand.class);
    private static final String STANDARD_INPUT = "-";

    @Option(names = "--mines", paramLabel = "N")
    private OptionValues.@Nullable MineCount mines;

    @Override
    protected void read(String file, Terminal terminal) {
        if (isPicture(file)) {
            respond(file, () -> answerPicture(file, terminal), terminal);
            return;
        }
        if (!file.equals(STANDARD_INPUT)) {
            super.read(file, terminal);
            return;
        }
        try {
            answerEach(GridReader.of(terminal.in()), terminal);
        } catch (FormatException e) {
            refuseInput(e, terminal);
        }
    }

    private static boolean isPicture(String file) {
        try {
            return Pictures.isPicture(OptionValues.path(file));
        } catch (Failure badName) {
            return false;
        }
    }

    /** The doubts come first, since they may be why the position is impossible. */
    private Answer answerPicture(String file, Terminal terminal) throws Failure {
        ScannedPicture picture = ScannedPicture.read(file);
        Entry entry = new Entry(file, FileFormat.TEXT, picture.puzzle());
        Stream.concat(picture.warnings().stream(), warnings(entry).stream())
                .forEach(warning -> terminal.warn(TEXTS.get("inFile", file, warning)));
        Analysis analysis =
                analysis(entry, IntStream.of(picture.scan().doubtful()).boxed().collect(Collectors.toSet()));
        return new Answer() {
            @Override
            public void addTo(Json object) {
                analysis.addTo(object);
                object.put("doubtful", picture.doubtful()).put("unconfirmed", analysis.unconfirmedCells());
            }

            @Override
            public void print(Terminal out) {
                analysis.print(out);
            }
        };
    }

    private void answerEach(GridReader reader, Terminal terminal) {
        boolean more = true;
        while (more) {
            try {
                Optional<GameFile> next = reader.next();
                next.ifPresent(content -> respond(new Entry(STANDARD_INPUT, FileFormat.TEXT, content), terminal));
                more = next.isPresent();
            } catch (FormatException e) {
                refuseInput(e, terminal);
            }
        }
    }

    private void refuseInput(FormatException fault, Terminal terminal) {
        refuse(STANDARD_INPUT, TEXTS.get("inFile", TEXTS.get("standardInput"), fault.reason()), terminal);
    }

    @Override
    protected Answer answer(Entry entry) throws Failure {
        return analysis(entry, Set.of());
    }

    private Analysis analysis(Entry entry, Set<Integer> doubted) throws Failure {
        Position position = counted(puzzle(entry.content()));
        long start = System.nanoTime();
        Odds odds = Odds.of(position, NEVER_CANCELLED);
        long micros = TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - start);
        if (odds instanceof Odds.Contradiction contradiction) {
            throw new Failure(contradiction.message());
        }
        Odds.Proven proven = (Odds.Proven) odds;
        return new Analysis(
                position,
                proven,
                Strategy.choose(position, Start.SAFE, NEVER_CANCELLED),
                Hints.find(position, proven, NEVER_CANCELLED),
                micros,
                Unconfirmed.cells(position, proven, doubted, NEVER_CANCELLED));
    }

    @Override
    protected List<String> warnings(Entry entry) {
        return mines != null && entry.content() instanceof GameFile.Puzzle ? List.of() : super.warnings(entry);
    }

    private Position counted(GameFile.Puzzle puzzle) throws Failure {
        OptionValues.MineCount given = mines;
        if (given == null && puzzle.count() == GameFile.Puzzle.Count.MISSING) {
            throw new Failure(TEXTS.get("needsMineCount"));
        }
        try {
            return (given == null ? puzzle : puzzle.withMines(given.mines())).position();
        } catch (IllegalArgumentException e) {
            throw new Failure(TEXTS.get("badValue", "--mines", e.getMessage()));
        }
    }

    /** Of a replay it takes what the player saw last, so that a saved game can be analysed. */
    private static GameFile.Puzzle puzzle(GameFile content) throws Failure {
        if (content instanceof GameFile.Played played) {
            return new GameFile.Puzzle(played.replay().recording().play().position());
        }
        if (content instanceof GameFile.Board board) {
            return new GameFile.Puzzle(board.seen().orElseThrow(() -> new Failure(TEXTS.get("needsPosition"))));
        }
        return (GameFile.Puzzle) content;
    }
}
