package minesweeper.cli.boards;

import java.util.List;
import java.util.Optional;
import minesweeper.cli.command.FilesCommand;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.Terminal;
import minesweeper.cli.output.TextTable;
import minesweeper.cli.output.ValueWords;
import minesweeper.clicks.Click;
import minesweeper.clicks.FewestClicks;
import minesweeper.clicks.Solution;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.stats.BoardStats;
import minesweeper.engine.text.Texts;
import minesweeper.formats.GameFile;

/** Finds the fewest clicks that clear boards, and those of replays. */
public final class ClicksCommand extends FilesCommand {
    private static final Texts TEXTS = Texts.of(ClicksCommand.class);

    @Override
    protected Answer answer(Entry entry) throws Failure {
        Minefield mines = mines(entry.content());
        Optional<String> unsupported = FewestClicks.whyUnsupported(mines.size());
        if (unsupported.isPresent()) {
            throw new Failure(unsupported.get());
        }
        long start = System.nanoTime();
        Solution solution = FewestClicks.of(mines, NEVER_CANCELLED).orElseThrow();
        long micros = (System.nanoTime() - start) / 1000;
        return new Found(BoardStats.of(mines), solution, micros);
    }

    private static Minefield mines(GameFile content) throws Failure {
        if (content instanceof GameFile.Played played) {
            return played.replay().recording().minefield();
        }
        if (content instanceof GameFile.Board board) {
            return board.minefield();
        }
        throw new Failure(TEXTS.get("needsMines"));
    }

    private record Found(BoardStats board, Solution solution, long micros) implements Answer {
        @Override
        public void addTo(Json object) {
            BoardSize size = solution.minefield().size();
            object.put("bbbv", board.bbbv())
                    .put("fewest", solution.clicks().size())
                    .put("complete", solution.complete())
                    .put(
                            "clicks",
                            solution.clicks().stream()
                                    .map(click -> List.<Object>of(
                                            click.kind().id(), size.x(click.cell()), size.y(click.cell())))
                                    .toList())
                    .put("micros", micros);
        }

        @Override
        public void print(Terminal terminal) {
            String key = solution.complete() ? "fewest.exact" : "fewest.found";
            terminal.println("  " + TEXTS.get(key, solution.clicks().size(), board.bbbv(), board.zini()));
            TextTable table = new TextTable("><<");
            int number = 0;
            for (Click click : solution.clicks()) {
                table.add(
                        String.valueOf(++number),
                        TEXTS.get("fewest." + click.kind().id()),
                        ValueWords.cell(solution.minefield().size(), click.cell()));
            }
            table.print(terminal, "  ");
        }
    }
}
