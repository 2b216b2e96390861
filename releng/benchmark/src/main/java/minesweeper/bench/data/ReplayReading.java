package minesweeper.bench.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Program;
import minesweeper.bench.harness.Program.Line;
import minesweeper.bench.harness.Stopwatch;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.engine.BoardSize;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;

/** How fast one {@code stats} command gets through real Expert replays. The first half of its run warms it up. */
public final class ReplayReading implements Benchmark {
    private static final int FILES = 6000;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        List<Path> replays = expertReplays();
        ProcessBuilder command = lab.command("stats", "--json");
        for (int i = 0; i < FILES; i++) {
            command.command().add(replays.get(i % replays.size()).toString());
        }
        Program stats = lab.start(command);
        stats.awaitSuccess();
        List<Line> answers = stats.lines("{");
        int half = FILES / 2;
        double millis = Stopwatch.between(
                answers.get(half - 1).nanos(), answers.get(FILES - 1).nanos());
        table.add(
                "`stats` on " + replays.size() + " real Expert replays, warm",
                Figure.perSecond(1000 * half / millis),
                Goal.atLeast(Figure.perSecond(500)));
    }

    static List<Path> expertReplays() throws Exception {
        List<Path> replays = new ArrayList<>();
        for (Path file : Lab.filesIn(Lab.shared("replays/files"), ".*")) {
            if (GameFiles.read(file, GameFiles.DEFAULT_CHARSET) instanceof GameFile.Played played
                    && played.replay().level().size().equals(BoardSize.EXPERT)) {
                replays.add(file);
            }
        }
        return replays;
    }
}
