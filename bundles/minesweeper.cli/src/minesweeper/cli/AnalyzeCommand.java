package minesweeper.cli;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import minesweeper.engine.Position;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.GridReader;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;
import minesweeper.solver.Strategy;
import minesweeper.solver.hints.Hints;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** Solves positions from files or, one at a time, from standard input. */
final class AnalyzeCommand extends FilesCommand {
    private static final String STANDARD_INPUT = "-";

    @Option(names = "--mines", paramLabel = "N")
    private Values.@Nullable MineCount mines;

    @Override
    void read(String file, Terminal terminal) {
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
        refuse(STANDARD_INPUT, Messages.get("inFile", Messages.get("standardInput"), fault.reason()), terminal);
    }

    @Override
    Answer answer(Entry entry) throws Failure {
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
                micros);
    }

    @Override
    List<String> warnings(Entry entry) {
        return mines != null && entry.content() instanceof GameFile.Puzzle ? List.of() : super.warnings(entry);
    }

    private Position counted(GameFile.Puzzle puzzle) throws Failure {
        Values.MineCount given = mines;
        if (given == null && puzzle.count() == GameFile.Puzzle.Count.MISSING) {
            throw new Failure(Messages.get("needsMineCount"));
        }
        try {
            return (given == null ? puzzle : puzzle.withMines(given.mines())).position();
        } catch (IllegalArgumentException e) {
            throw new Failure(Messages.get("badValue", "--mines", e.getMessage()));
        }
    }

    /** Of a replay it takes what the player saw last, so that a saved game can be analysed. */
    private static GameFile.Puzzle puzzle(GameFile content) throws Failure {
        if (content instanceof GameFile.Played played) {
            return new GameFile.Puzzle(played.replay().recording().play().position());
        }
        if (content instanceof GameFile.Board board) {
            return new GameFile.Puzzle(board.seen().orElseThrow(() -> new Failure(Messages.get("needsPosition"))));
        }
        return (GameFile.Puzzle) content;
    }
}
