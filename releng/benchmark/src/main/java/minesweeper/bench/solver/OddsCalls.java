package minesweeper.bench.solver;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import minesweeper.bench.harness.Jmh;
import minesweeper.engine.Position;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.solver.Odds;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/** Solves positions in rotation, each from nothing. */
@State(Scope.Thread)
public class OddsCalls {
    /** The positions' files, joined like a class path. */
    @Param("")
    public String input = "";

    private final List<Position> positions = new ArrayList<>();
    private int next;

    static double medianMillis(List<Path> files, int warmUpSeconds) throws RunnerException {
        String joined = files.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        return Jmh.sample(OddsCalls.class, joined, warmUpSeconds).getPercentile(50);
    }

    @Setup
    public void read() throws FormatException {
        for (String file : input.split(File.pathSeparator)) {
            positions.add(((GameFile.Puzzle) GameFiles.read(Path.of(file), GameFiles.DEFAULT_CHARSET)).position());
        }
    }

    /** The cast fails the benchmark if the solver gives up. */
    @Benchmark
    public Odds.Exact solve() {
        next = (next + 1) % positions.size();
        return (Odds.Exact) Odds.of(positions.get(next), () -> false);
    }
}
