package minesweeper.clicks;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import minesweeper.engine.Minefield;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.IntList;

/**
 * The baseline for the fewest clicks: the product's sweep, with dominance only between states whose groups are equal.
 * It is in the solver's package, so that the product needs no switch for it.
 */
public final class EqualGroups implements Pruning {
    private final Dominance dominance = new Dominance();
    private final Layer alike = new Layer();

    private EqualGroups() {}

    public static Solution solve(Minefield field) {
        return FewestClicks.solve(field, new EqualGroups(), Long.MAX_VALUE, () -> false);
    }

    /** The cheapest is first where it matters: after the last stage, when no state has a group. */
    @Override
    public int[] survivors(Layer layer, Border border, Effort effort) {
        Map<LongBuffer, List<Integer>> byGroups = new LinkedHashMap<>();
        for (int state = 0; state < layer.size; state++) {
            long[] groups = Arrays.copyOfRange(layer.groups, layer.starts[state], layer.starts[state + 1]);
            Arrays.sort(groups);
            byGroups.computeIfAbsent(LongBuffer.wrap(groups), key -> new ArrayList<>())
                    .add(state);
        }
        IntList kept = new IntList(layer.size);
        for (List<Integer> states : byGroups.values()) {
            alike.clear();
            states.forEach(state -> alike.add(layer.costs[state], layer.marks[state], Trail.START));
            for (int survivor : dominance.survivors(alike, border, effort)) {
                kept.add(states.get(survivor));
            }
        }
        return kept.toArray();
    }
}
