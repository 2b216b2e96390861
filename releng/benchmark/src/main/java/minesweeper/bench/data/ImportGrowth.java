package minesweeper.bench.data;

import java.nio.file.Path;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Stopwatch;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;

/** Whether ten times the replays take more than ten times as long to import into an empty history. */
public final class ImportGrowth implements Benchmark {
    @Override
    public void run(Lab lab, Table table) throws Exception {
        table.addMultiple(
                "`import` of 10,000 replays",
                timeImport(lab, 10_000),
                "1,000",
                timeImport(lab, 1000),
                Goal.atMost(Figure.times(10)));
    }

    private static Figure timeImport(Lab lab, int games) throws Exception {
        Path folder = lab.newFolder();
        for (int number = 0; number < games; number++) {
            GameFile replay = new GameFile.Played(MadeUpGames.game(number));
            GameFiles.write(replay, folder.resolve(number + ".evf"), GameFiles.DEFAULT_CHARSET);
        }
        return Figure.millis(Stopwatch.time(lab.command("import", folder.toString())));
    }
}
