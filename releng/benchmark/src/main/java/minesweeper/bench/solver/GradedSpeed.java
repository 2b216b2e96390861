package minesweeper.bench.solver;

import java.util.List;
import java.util.SplittableRandom;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Samples;
import minesweeper.bench.harness.Stopwatch;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.dealing.noguess.Grader;
import minesweeper.dealing.noguess.NoGuessDealer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.RandomMines;

/** The time to deal a board of a grade on one thread, beside drawing random boards until the grader accepts one. */
public final class GradedSpeed implements Benchmark {
    private static final int WARM_UP_BOARDS = 10;

    private record Row(String level, Grade grade, int boards) {}

    private static final List<Row> ROWS = List.of(
            new Row("30x16/99", Grade.EASY, 500),
            new Row("30x16/99", Grade.MEDIUM, 500),
            new Row("30x16/99", Grade.HARD, 500),
            new Row("30x16/99", Grade.EVIL, 200),
            new Row("30x20/130", Grade.EVIL, 200));

    @Override
    public void run(Lab lab, Table table) throws Exception {
        for (Row row : ROWS) {
            BoardSize level = BoardSize.parse(row.level());
            Samples ours = time(level, row.boards(), new NoGuessDealer().ofGrade(row.grade()));
            Samples plain =
                    time(level, row.boards(), (size, first, seed, cancelled) -> redraw(row.grade(), size, first, seed));
            boolean evil = row.grade() == Grade.EVIL;
            String title = "Dealing %s, %s, ".formatted(row.level(), row.grade().id());
            add(table, title + "median", ours.median(), plain.median(), evil ? goal(300, 30) : goal(30, 5));
            add(
                    table,
                    title + "99th percentile",
                    ours.percentile(99),
                    plain.percentile(99),
                    evil ? goal(2000, 200) : goal(200, 30));
        }
    }

    private static Goal goal(int requiredMs, int aimMs) {
        return Goal.atMost(Figure.millis(requiredMs)).aimingAt(aimMs);
    }

    private static void add(Table table, String title, double oursMs, double plainMs, Goal goal) {
        table.add(
                title,
                Figure.millis(oursMs).toString(),
                "plain redrawing: " + Figure.millis(plainMs),
                goal,
                goal.verdict(oursMs));
    }

    /** Deals for random first clicks. The cast fails the benchmark if the dealer gives up. */
    static Samples time(BoardSize size, int boards, Dealer dealer) throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        Samples times = new Samples();
        for (int board = -WARM_UP_BOARDS; board < boards; board++) {
            double ms = Stopwatch.time(
                    () -> (Deal.Dealt) dealer.deal(size, random.nextInt(size.cells()), random.nextLong(), () -> false));
            if (board >= 0) {
                times.add(ms);
            }
        }
        return times;
    }

    private static Deal redraw(Grade grade, BoardSize size, int firstCell, long seed) {
        SplittableRandom seeds = new SplittableRandom(seed);
        Grader grader = new Grader(size);
        Minefield field;
        do {
            field = RandomMines.openingStart(size, firstCell, seeds.nextLong());
        } while (!grader.hasGrade(field, firstCell, grade));
        return new Deal.Dealt(field);
    }
}
