package minesweeper.bench.harness;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Runs a JMH benchmark in a Java of its own. */
public final class Jmh {
    private static final TimeValue ITERATION = TimeValue.milliseconds(500);
    private static final int MEASURED_ITERATIONS = 2;

    private Jmh() {}

    /** Returns the milliseconds that calls took, for a class with one benchmark and a parameter named input. */
    public static Statistics sample(Class<?> benchmark, String input, int warmUpSeconds) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(benchmark.getCanonicalName())
                .param("input", input)
                .mode(Mode.SampleTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .warmupIterations(warmUpSeconds)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(MEASURED_ITERATIONS)
                .measurementTime(ITERATION)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        return new Runner(options).runSingle().getPrimaryResult().getStatistics();
    }
}
