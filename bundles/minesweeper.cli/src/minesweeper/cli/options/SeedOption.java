package minesweeper.cli.options;

import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** The seed that was given, or else a random one that is short enough to type in again. */
public final class SeedOption {
    @Option(names = "--seed", paramLabel = "N")
    private long seed = ThreadLocalRandom.current().nextLong(1_000_000_000_000L);

    public long get() {
        return seed;
    }
}
