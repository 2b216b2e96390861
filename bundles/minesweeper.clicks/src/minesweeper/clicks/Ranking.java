package minesweeper.clicks;

/**
 * Sorts states so that none can be beaten by a later one: by cost, and at equal cost those with the most assets first.
 */
final class Ranking {
    private Ranking() {}

    static int[] of(Layer layer, Border border) {
        int[] assets = new int[layer.size];
        int cheapest = Integer.MAX_VALUE;
        int dearest = Integer.MIN_VALUE;
        int poorest = Integer.MAX_VALUE;
        int richest = 0;
        for (int state = 0; state < layer.size; state++) {
            assets[state] = Long.bitCount(border.assets(layer.marks[state])) + layer.groupCount(state);
            cheapest = Math.min(cheapest, layer.costs[state]);
            dearest = Math.max(dearest, layer.costs[state]);
            poorest = Math.min(poorest, assets[state]);
            richest = Math.max(richest, assets[state]);
        }
        int[] ranks = new int[layer.size];
        int span = richest - poorest + 1;
        for (int state = 0; state < layer.size; state++) {
            ranks[state] = (layer.costs[state] - cheapest) * span + richest - assets[state];
        }
        return sorted(ranks, (dearest - cheapest + 1) * span);
    }

    /** The ranks are few, so counting them is quicker than comparing. */
    private static int[] sorted(int[] ranks, int limit) {
        int[] places = new int[limit + 1];
        for (int rank : ranks) {
            places[rank + 1]++;
        }
        for (int rank = 1; rank < limit; rank++) {
            places[rank] += places[rank - 1];
        }
        int[] order = new int[ranks.length];
        for (int state = 0; state < ranks.length; state++) {
            order[places[ranks[state]]++] = state;
        }
        return order;
    }
}
