package minesweeper.bench.peers;

import java.nio.file.Path;
import java.util.List;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Samples;
import minesweeper.e2e.driver.Outcome;

/** The reference solver, in Python. */
public final class ExactPy {
    public static final String NAME = "`exact.py`";

    private static final String TIMER = """
            import sys, timeit
            from pathlib import Path
            from exact import parse_position, probabilities

            for file in sys.argv[2:]:
                position = parse_position(Path(file).read_text())
                seconds = timeit.repeat(lambda: probabilities(position), number=1, repeat=int(sys.argv[1]))
                print(1000 * min(seconds))
            """;

    private ExactPy() {}

    /** Returns the milliseconds that each position takes at best, without starting Python or reading the file. */
    public static Samples time(List<Path> positions, int tries) throws Exception {
        var python = new ProcessBuilder("python3", "-B", "-c", TIMER, String.valueOf(tries));
        positions.forEach(file -> python.command().add(file.toString()));
        python.environment()
                .put("PYTHONPATH", Lab.shared("solver/exact.py").getParent().toString());
        Samples times = new Samples();
        Outcome.output(python).lines().mapToDouble(Double::parseDouble).forEach(times::add);
        return times;
    }
}
