package minesweeper.solver.odds;

import java.util.BitSet;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import minesweeper.engine.Minefield;

/** A layout that is being drawn: the proven mines, and those that are scattered over interchangeable cells. */
final class RandomLayout {
    private final Knowledge knowledge;
    private final RandomGenerator random;
    private final BitSet mines;

    RandomLayout(Knowledge knowledge, RandomGenerator random) {
        this.knowledge = knowledge;
        this.random = random;
        mines = knowledge.mineCells();
    }

    WeightedChoice choice() {
        return new WeightedChoice(random);
    }

    void scatter(int count, Group group) {
        scatter(count, group.cells(knowledge.grid()));
    }

    /** Puts mines on some of the cells, each choice being equally likely. */
    void scatter(int count, IntStream among) {
        int[] cells = among.toArray();
        for (int placed = 0; placed < count; placed++) {
            int chosen = placed + random.nextInt(cells.length - placed);
            mines.set(cells[chosen]);
            cells[chosen] = cells[placed];
        }
    }

    Minefield minefield() {
        return Minefield.of(knowledge.size(), mines.stream().toArray());
    }
}
