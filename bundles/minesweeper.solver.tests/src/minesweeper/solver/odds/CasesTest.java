package minesweeper.solver.odds;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import minesweeper.engine.Position;
import minesweeper.solver.BruteForce;
import minesweeper.solver.Positions;
import minesweeper.solver.odds.LayoutCounter.Outcome;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CasesTest {
    /** A limit of a few moves splits even these positions, often more than once. */
    @Property(seed = "22", tries = 300)
    void countingByCasesAgreesWithBruteForce(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Position position = Positions.scattered(Positions.smallBoard(random), 0.2, random.nextLong());
        BruteForce truth = new BruteForce(position);
        Knowledge knowledge = new Knowledge(position);
        LayoutCounter counter = new LayoutCounter(knowledge, new Effort(() -> false), random.nextInt(1, 24));
        assertEquals(Outcome.EXACT, counter.solve());
        assertEquals(truth.layouts(), Math.exp(counter.logLayouts()), 1e-6);
        assertEquals(position, Positions.showing(counter.draw(random), position::isOpen));
        double[] chances = knowledge.chances(counter.interiorProbability());
        counter.writeFrontier(chances);
        for (int cell = 0; cell < chances.length; cell++) {
            double expected = truth.probability(cell);
            assertEquals(expected, chances[cell], expected == 0 || expected == 1 ? 0 : 1e-12);
        }
    }
}
