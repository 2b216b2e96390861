package minesweeper.cli;

import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.stats.BoardStats;
import minesweeper.formats.GameFile;
import minesweeper.solver.clicks.Click;
import minesweeper.solver.clicks.FewestClicks;
import minesweeper.solver.clicks.Solution;

/** Finds the fewest clicks that clear boards, and those of replays. */
final class ClicksCommand extends FilesCommand {
    @Override
    Answer answer(Entry entry) throws Failure {
        Minefield mines = mines(entry.content());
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
        throw new Failure(Messages.get("needsMines"));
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
            terminal.println("  " + Messages.get(key, solution.clicks().size(), board.bbbv(), board.zini()));
            Table table = new Table("><<");
            int number = 0;
            for (Click click : solution.clicks()) {
                table.add(
                        String.valueOf(++number),
                        Messages.get("fewest." + click.kind().id()),
                        Words.cell(solution.minefield().size(), click.cell()));
            }
            table.print(terminal, "  ");
        }
    }
}
