package minesweeper.cli.boards;

import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.LevelNames;
import minesweeper.cli.options.SeedOption;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.ProgressLine;
import minesweeper.cli.output.Terminal;
import minesweeper.cli.output.ValueWords;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Autoplay;
import minesweeper.solver.Start;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lets the solver play, and reports how often it won. */
public final class AutoplayCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(AutoplayCommand.class);

    /** More threads than this could only exhaust the system, and the result does not depend on them. */
    private static final int MAX_THREADS = 256;

    @Option(names = "--level", paramLabel = "LEVEL", completionCandidates = LevelNames.class, required = true)
    private BoardSize size = BoardSize.BEGINNER;

    @Option(names = "--games", paramLabel = "N", required = true)
    private int games;

    @Option(names = "--start", paramLabel = "safe|opening")
    private Start start = Start.SAFE;

    @Option(names = "--guesses", paramLabel = "RULE")
    private Guesses guesses = Guesses.REAL;

    @Mixin
    private SeedOption seed = new SeedOption();

    @Option(names = "--threads", paramLabel = "N")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json")
    private boolean json;

    @Override
    public int run(Context context) {
        Terminal terminal = context.terminal();
        ProgressLine progress = new ProgressLine(terminal, "progress.games");
        long began = System.nanoTime();
        Autoplay.Result result = Autoplay.run(
                size,
                start,
                guesses,
                games,
                seed.get(),
                Math.min(threads, MAX_THREADS),
                done -> progress.report(done, games),
                NEVER_CANCELLED);
        double seconds = (System.nanoTime() - began) / 1e9;
        if (json) {
            new Json()
                    .put("games", result.games())
                    .put("wins", result.wins())
                    .put("winRate", result.winRate())
                    .put("standardError", result.standardError())
                    .put("seconds", seconds)
                    .put("seed", seed.get())
                    .print(terminal);
        } else {
            terminal.println(TEXTS.get(
                    "autoplay.result",
                    result.wins(),
                    result.games(),
                    ValueWords.decimal(100 * result.winRate()),
                    ValueWords.decimal(100 * result.standardError()),
                    ValueWords.decimal(seconds),
                    seed.get()));
        }
        return DONE;
    }
}
