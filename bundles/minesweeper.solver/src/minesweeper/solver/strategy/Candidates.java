package minesweeper.solver.strategy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.NeighbourMasks;

/** Picks the cells that are worth a look ahead. They all lie in one region. */
final class Candidates {
    /**
     * A cell to guess.
     *
     * @param bonus what the cell adds to the worth of every outcome, by {@link Worth#ofCell}
     */
    record Candidate(int cell, double safety, double bonus) {
        /** Returns the score if the outcomes were of ordinary worth. */
        double promise() {
            return safety * (1 + bonus);
        }
    }

    /** Interior cells are equally safe and there are many, so only the likeliest to prove something are tried. */
    private static final int INTERIOR_CELLS = 8;

    private final Knowledge knowledge;
    private final Risks risks;
    private final CoinTosses tosses;

    Candidates(Knowledge knowledge, Risks risks, CoinTosses tosses) {
        this.knowledge = knowledge;
        this.risks = risks;
        this.tosses = tosses;
    }

    /**
     * Returns the candidates, the most promising first. An unavoidable guess is made at once. Otherwise the largest
     * region is played, and the others wait until the mine count may settle them.
     */
    List<Candidate> list(Regions regions) {
        BitSet unavoidable = tosses.unavoidable();
        List<Candidate> candidates = new ArrayList<>();
        if (unavoidable.isEmpty()) {
            addRegion(regions, candidates);
        } else {
            int region = regions.of(unavoidable.nextSetBit(0));
            unavoidable.stream().filter(cell -> regions.of(cell) == region).forEach(cell -> candidates.add(at(cell)));
        }
        candidates.sort(Comparator.comparingLong(candidate -> -Risks.rounded(candidate.promise())));
        return candidates;
    }

    private void addRegion(Regions regions, List<Candidate> candidates) {
        // Of interior cells with equal keys, such as untouched corners, one stands for all.
        SortedMap<Long, Integer> interior = new TreeMap<>();
        for (int cell = 0; cell < knowledge.size().cells(); cell++) {
            if (knowledge.isUndecided(cell) && regions.of(cell) == regions.largest() && !knowledge.isRemote(cell)) {
                if (knowledge.openAround(cell) == 0) {
                    interior.putIfAbsent(-Risks.rounded(predictability(cell)), cell);
                } else {
                    candidates.add(at(cell));
                }
            }
        }
        if (candidates.isEmpty() && interior.isEmpty()) {
            // On a board that wraps, an untouched part has no edge, and all its cells are remote.
            IntStream.range(0, knowledge.size().cells())
                    .filter(cell -> regions.of(cell) == regions.largest())
                    .limit(1)
                    .forEach(cell -> candidates.add(at(cell)));
        }
        interior.values().stream().limit(INTERIOR_CELLS).forEach(cell -> candidates.add(at(cell)));
    }

    /**
     * A rough measure of the chance that a cell's number proves something. Undecided neighbours lower it, but less if
     * they touch a clue.
     */
    private double predictability(int cell) {
        double product = 1;
        for (int rest = knowledge.undecidedAround(cell) & ~NeighbourMasks.CENTRE; rest != 0; rest &= rest - 1) {
            int other = knowledge.grid().first(cell, rest);
            double risk = risks.of(other);
            product *= knowledge.openAround(other) == 0 ? 1 - risk : Math.sqrt(Math.max(risk, 1 - risk));
        }
        return product;
    }

    private Candidate at(int cell) {
        double risk = risks.of(cell);
        return new Candidate(cell, 1 - risk, Worth.ofCell(risk, tosses.lostAnyway(cell)));
    }
}
