package minesweeper.bench.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Program;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.RandomMines;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;

/** The processor time that a window with twenty Expert boards takes while nobody plays. */
public final class IdleTabs implements Benchmark {
    private static final int TABS = 20;
    private static final int SETTLE_MS = 4000;
    private static final int WATCH_MS = 8000;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        Path folder = lab.newFolder();
        String[] files = new String[TABS];
        for (int tab = 0; tab < TABS; tab++) {
            String board = GameFiles.toText(new GameFile.Board(RandomMines.safeStart(BoardSize.EXPERT, 0, tab), 0));
            files[tab] = Files.writeString(folder.resolve(tab + ".txt"), board).toString();
        }
        Program window = lab.play(lab.newDesktop(), lab.newFolder(), files);
        awaitLastBoard(window);
        Duration before = window.cpuTime();
        Thread.sleep(WATCH_MS);
        table.add(
                "Twenty tabs at rest, share of a core",
                Figure.percent(100.0 * window.cpuTime().minus(before).toMillis() / WATCH_MS),
                Goal.atMost(Figure.percent(1)));
    }

    /** The tabs open one after another. */
    private static void awaitLastBoard(Program window) throws Exception {
        window.await(Launch.BOARD);
        int seen;
        do {
            seen = window.lines(Launch.BOARD).size();
            Thread.sleep(SETTLE_MS);
        } while (window.lines(Launch.BOARD).size() > seen);
    }
}
