package minesweeper.bench.solver;

import java.util.List;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Guesses;
import minesweeper.solver.Autoplay;
import minesweeper.solver.Start;

/** How often autoplay wins, beside the best published rates. */
public final class WinRates implements Benchmark {
    /** The strategy was never tuned on this seed's boards. */
    static final long SEED = 2026;

    private static final int FULL_GAMES = 500_000;

    /** The rates are percentages. The aim is to pass the record by the given number of standard errors. */
    private record Contest(
            String name, BoardSize size, Start start, int quickGames, double required, double record, int errors) {}

    private static final List<Contest> CONTESTS = List.of(
            new Contest("Expert wins, safe first click", BoardSize.EXPERT, Start.SAFE, 4000, 40.9, 41.13, 2),
            new Contest("Expert wins, opening first click", BoardSize.EXPERT, Start.OPENING, 4000, 54.0, 54.3, 2),
            new Contest(
                    "Intermediate wins, safe first click", BoardSize.INTERMEDIATE, Start.SAFE, 5000, 78.03, 78.23, 0),
            new Contest("Beginner wins, safe first click", BoardSize.BEGINNER, Start.SAFE, 10_000, 91.5, 91.7, 0));

    @Override
    public void run(Lab lab, Table table) {
        int threads = Runtime.getRuntime().availableProcessors();
        for (Contest contest : CONTESTS) {
            int games = lab.isFull() ? FULL_GAMES : contest.quickGames();
            Autoplay.Result result = Autoplay.run(
                    contest.size(), contest.start(), Guesses.REAL, games, SEED, threads, done -> {}, () -> false);
            double rate = 100 * result.winRate();
            double error = 100 * result.standardError();
            double aim = Math.round(100 * (contest.record() + contest.errors() * error)) / 100.0;
            Goal goal = Goal.atLeast(Figure.percent(contest.required())).aimingAt(aim);
            boolean decided = lab.isFull() || Math.abs(rate - contest.required()) > 2 * error;
            table.add(
                    "%s, %,d games".formatted(contest.name(), games),
                    "%.2f ± %.2f%%".formatted(rate, error),
                    "Best published: %.2f%%".formatted(contest.record()),
                    goal,
                    decided ? goal.verdict(rate) : "needs `--full`");
        }
    }
}
