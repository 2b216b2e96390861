package minesweeper.bench.solver;

import java.util.SplittableRandom;
import minesweeper.dealing.noguess.NoGuessDealer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Deals no-guess boards for random first clicks. */
@State(Scope.Thread)
public class DealingCalls {
    /** The level. */
    @Param("30x16/99")
    public String input = "";

    private final SplittableRandom random = new SplittableRandom(1);
    private BoardSize size = BoardSize.EXPERT;

    @Setup
    public void chooseLevel() {
        size = BoardSize.parse(input);
    }

    /** The cast fails the benchmark if the dealer gives up. */
    @Benchmark
    public Deal.Dealt deal() {
        return (Deal.Dealt)
                new NoGuessDealer().deal(size, random.nextInt(size.cells()), random.nextLong(), () -> false);
    }
}
