package minesweeper.solver.odds;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import minesweeper.engine.Position;
import minesweeper.solver.BruteForce;
import minesweeper.solver.Positions;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PairRuleTest {
    @Test
    void aOneBesideAFourProvesTheCellsBeyondThem() {
        Knowledge knowledge = afterRule(Positions.of(4, "????", "?14?", "????"));
        assertEquals("{0, 4, 8}", knowledge.safeCells().toString());
        assertEquals("{3, 7, 11}", knowledge.mineCells().toString());
    }

    @Property(seed = "4", tries = 300)
    void whatTheRuleProvesIsTrueOfEveryLayout(@ForAll long seed) {
        Position position = Positions.smallOfAnyShape(seed);
        BruteForce truth = new BruteForce(position);
        Knowledge knowledge = afterRule(position);
        assertTrue(knowledge.settle());
        assertTrue(knowledge.safeCells().stream().allMatch(cell -> truth.probability(cell) == 0));
        assertTrue(knowledge.mineCells().stream().allMatch(cell -> truth.probability(cell) == 1));
    }

    private static Knowledge afterRule(Position position) {
        Knowledge knowledge = new Knowledge(position);
        new PairRule(knowledge).apply(new Effort(() -> false));
        return knowledge;
    }
}
