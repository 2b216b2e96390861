package minesweeper.cli;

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
