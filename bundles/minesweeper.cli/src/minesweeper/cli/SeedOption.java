package minesweeper.cli;

import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** The seed that was given, or else a random one that is short enough to type in again. */
final class SeedOption {
    @Option(names = "--seed", paramLabel = "N")
    private long seed = ThreadLocalRandom.current().nextLong(1_000_000_000_000L);

    long get() {
        return seed;
    }
}
