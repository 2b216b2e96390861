package minesweeper.bench;

import minesweeper.bench.data.BigHistory;
import minesweeper.bench.data.CoachSpeed;
import minesweeper.bench.data.ImportGrowth;
import minesweeper.bench.data.PictureReading;
import minesweeper.bench.data.ReplayReading;
import minesweeper.bench.data.SharedFiles;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.solver.AutoplaySpeed;
import minesweeper.bench.solver.ClicksSpeed;
import minesweeper.bench.solver.DrillSpeed;
import minesweeper.bench.solver.FloodFill;
import minesweeper.bench.solver.GradedSpeed;
import minesweeper.bench.solver.HardPositions;
import minesweeper.bench.solver.HopelessRequests;
import minesweeper.bench.solver.JudgingSpeed;
import minesweeper.bench.solver.NoGuessSpeed;
import minesweeper.bench.solver.OddsSpeed;
import minesweeper.bench.solver.ShapeDealingSpeed;
import minesweeper.bench.solver.WinRates;
import minesweeper.bench.window.IdleTabs;
import minesweeper.bench.window.InputDelay;
import minesweeper.bench.window.Launch;
import minesweeper.bench.window.LongGames;
import minesweeper.bench.window.NewGameDelay;
import minesweeper.bench.window.ShapeDelay;
import minesweeper.bench.window.Version;
import minesweeper.bench.window.WaylandDelay;

/** The benchmarks, by the names that the command takes and in the order of the table. */
enum Topic {
    WINS("Win rates", new WinRates()),
    AUTOPLAY("Autoplay's speed", new AutoplaySpeed()),
    ODDS("Exact probabilities", new OddsSpeed()),
    HARD("Hard positions", new HardPositions()),
    NOGUESS("No-guess boards", new NoGuessSpeed()),
    SHAPEDEALS("No-guess boards of each shape", new ShapeDealingSpeed()),
    GRADED("Graded no-guess boards", new GradedSpeed()),
    HOPELESS("Hopeless requests", new HopelessRequests()),
    GUESSES("Judging a click", new JudgingSpeed()),
    DRILLS("The trainer's next position", new DrillSpeed()),
    CLICKS("The fewest clicks", new ClicksSpeed()),
    SCAN("Reading a screenshot", new PictureReading()),
    INPUT("Input to painted", new InputDelay()),
    SHAPEINPUT("Input to painted on each shape, times squares", new ShapeDelay()),
    WAYLAND("Input to painted under Wayland", new WaylandDelay()),
    NEWGAME("New Game to painted", new NewGameDelay()),
    FLOOD("A million cells in one click", new FloodFill()),
    LONG("Long games", new LongGames()),
    LAUNCH("Launch and memory", new Launch()),
    IDLE("Twenty tabs at rest", new IdleTabs()),
    VERSION("`--version`", new Version()),
    STATS("`stats`", new ReplayReading()),
    COACH("The coach over many games", new CoachSpeed()),
    SHARE("Sharing a game", new SharedFiles()),
    IMPORT("`import`", new ImportGrowth()),
    HISTORY("100,000 stored games", new BigHistory());

    private final String title;
    private final Benchmark benchmark;

    Topic(String title, Benchmark benchmark) {
        this.title = title;
        this.benchmark = benchmark;
    }

    String title() {
        return title;
    }

    Benchmark benchmark() {
        return benchmark;
    }
}
