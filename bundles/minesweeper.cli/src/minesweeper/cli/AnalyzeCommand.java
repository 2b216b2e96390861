package minesweeper.cli;

import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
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

/** Solves positions from files or, one at a time, from standard input. */
final class AnalyzeCommand extends FilesCommand {
    private static final String STANDARD_INPUT = "-";

    @Override
    void read(String file, Terminal terminal) {
        if (!file.equals(STANDARD_INPUT)) {
            super.read(file, terminal);
            return;
        }
        GridReader reader = new GridReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
        boolean more = true;
        while (more) {
            try {
                Optional<GameFile> next = reader.next();
                next.ifPresent(content -> respond(new Entry(file, FileFormat.TEXT, content), terminal));
                more = next.isPresent();
            } catch (FormatException e) {
                refuse(file, Messages.get("inFile", Messages.get("standardInput"), e.reason()), terminal);
            }
        }
    }

    @Override
    Answer answer(Entry entry) throws Failure {
        Position position = position(entry.content());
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

    /** Of a replay it takes what the player saw last, so that a saved game can be analysed. */
    private static Position position(GameFile content) throws Failure {
        if (content instanceof GameFile.Puzzle puzzle) {
            return puzzle.position();
        }
        if (content instanceof GameFile.Played played) {
            return played.replay().recording().play().position();
        }
        throw new Failure(Messages.get("needsPosition"));
    }
}
