package minesweeper.teaching.drills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import minesweeper.solver.hints.Pattern;
import org.junit.jupiter.api.Test;

class TrainingLogTest {
    private static final LocalDate MONDAY = LocalDate.of(2026, 12, 21);
    private static final int ANSWERS = 300;

    /** Returns the ratings of a player who misses more, and is slower, the harder a position is for that strength. */
    private static double[] simulate(int strength) {
        SplittableRandom random = new SplittableRandom(strength);
        TrainingLog log = TrainingLog.EMPTY;
        double[] ratings = new double[ANSWERS];
        for (int i = 0; i < ANSWERS; i++) {
            Drill drill = Syllabus.next(log, Repertoire.ALL, true, random.nextLong());
            double odds = Math.pow(10, (strength - drill.difficulty()) / 400.0);
            boolean right = random.nextDouble() < odds / (1 + odds);
            long timeMs = (long) (500 + 4000 / Math.sqrt(odds) * (0.5 + random.nextDouble()));
            log = after(log, new Result(drill.pattern(), drill.difficulty(), right, timeMs));
            ratings[i] = log.rating().points();
        }
        return ratings;
    }

    @Test
    void aPlayerOfFixedStrengthReachesASteadyRatingAndAStrongerOneAHigher() {
        double weakerBest = 0;
        for (int strength : new int[] {700, 1150, 1600}) {
            DoubleSummaryStatistics settled =
                    Arrays.stream(simulate(strength), ANSWERS / 3, ANSWERS).summaryStatistics();
            assertEquals(strength, settled.getAverage(), 120);
            assertEquals(settled.getAverage(), settled.getMin(), 125);
            assertEquals(settled.getAverage(), settled.getMax(), 125);
            assertTrue(settled.getMin() > weakerBest);
            weakerBest = settled.getMax();
        }
    }

    @Test
    void aQuickAnswerGainsMoreThanASlowOneAndAMissLoses() {
        double quick =
                Rating.NEW.after(new Result(Pattern.ONE_ONE, 900, true, 1000)).points();
        double slow =
                Rating.NEW.after(new Result(Pattern.ONE_ONE, 900, true, 20_000)).points();
        double missed =
                Rating.NEW.after(new Result(Pattern.ONE_ONE, 900, false, 1000)).points();
        assertTrue(quick > slow && slow > Rating.NEW.points() && Rating.NEW.points() > missed);
        assertEquals(new Rating(1800, 51), new Rating(1800, 50).after(new Result(Pattern.ONE_ONE, 900, true, 20_000)));
    }

    @Test
    void aPatternThatIsMissedOrSlowComesBackMoreOften() {
        long quick = timesChosenAfter(true, 1000);
        long slow = timesChosenAfter(true, 20_000);
        long missed = timesChosenAfter(false, 1000);
        assertTrue(slow > 2 * quick && missed > slow, quick + " " + slow + " " + missed);
    }

    private static long timesChosenAfter(boolean right, long timeMs) {
        TrainingLog log = TrainingLog.EMPTY;
        for (int i = 0; i < 4; i++) {
            log = after(log, new Result(Pattern.ONE_TWO, 1150, right, timeMs));
        }
        ToDoubleFunction<Pattern> needs = Syllabus.needs(log);
        SplittableRandom random = new SplittableRandom(1);
        return IntStream.range(0, 2000)
                .filter(i -> Syllabus.choose(1000, needs, random) == Pattern.ONE_TWO)
                .count();
    }

    private static TrainingLog after(TrainingLog log, Result result) {
        return log.after(List.of(new DatedResult(result, MONDAY)));
    }
}
