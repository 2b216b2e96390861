package minesweeper.solver.odds;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.solver.odds.Group.Link;

/**
 * Chooses the order in which a component is swept, and lends each clue a slot in the state for as long as it is
 * <em>open</em>: some of its groups are swept and some are not. The cost grows exponentially with the open clues.
 */
final class SweepPlanner {
    /**
     * A slot holds a clue's mines so far, less the fewest with which it could still be satisfied. That is at most its
     * mines and at most its safe cells, so at most half its neighbours.
     */
    static final int SLOT_BITS = 3;

    static final int SLOTS = Long.SIZE / SLOT_BITS;

    /** Below this cost for each group, looking for a better order takes longer than it saves. */
    private static final int CHEAP = 100;

    private final Knowledge knowledge;
    private final NeighbourMasks grid;
    private final byte[] room;
    private final byte[] slots;

    SweepPlanner(Knowledge knowledge) {
        this.knowledge = knowledge;
        grid = knowledge.grid();
        room = new byte[knowledge.size().cells()];
        slots = new byte[room.length];
    }

    Component plan(Group[] groups) {
        Component component = new Component(groups);
        component.cost = link(groups);
        if (component.cost > (double) CHEAP * groups.length) {
            tryStraightOrders(component);
        }
        return component;
    }

    /** A mesh is best crossed in a straight line. */
    private void tryStraightOrders(Component component) {
        BoardSize size = knowledge.size();
        Comparator<Group> byRow = Comparator.comparingInt(Group::firstCell);
        Comparator<Group> byColumn = Comparator.comparingInt(group -> size.x(group.firstCell()));
        for (Comparator<Group> direction : List.of(byRow, byColumn.thenComparing(byRow))) {
            Group[] order = component.groups.clone();
            Arrays.sort(order, direction);
            double cost = link(order);
            if (cost < component.cost) {
                component.cost = cost;
                component.groups = order;
            }
        }
        link(component.groups);
    }

    /** Links each group to its clues for a sweep in this order, and returns the cost. */
    private double link(Group[] order) {
        long taken = 0;
        double cost = 0;
        for (Group group : order) {
            int clues = knowledge.openAround(group.firstCell());
            group.links = new Link[Integer.bitCount(clues)];
            long released = 0;
            for (int rest = clues, i = 0; rest != 0; rest &= rest - 1, i++) {
                int clue = grid.first(group.firstCell(), rest);
                boolean opens = room[clue] == 0;
                if (opens) {
                    room[clue] = (byte) Integer.bitCount(knowledge.undecidedAround(clue));
                    slots[clue] = (byte) Long.numberOfTrailingZeros(~taken);
                    taken |= 1L << slots[clue];
                }
                room[clue] -= group.size();
                released |= room[clue] == 0 ? 1L << slots[clue] : 0;
                group.links[i] = new Link(clue, SLOT_BITS * slots[clue], room[clue], opens);
            }
            cost += taken >>> SLOTS == 0 ? statesFor(Long.bitCount(taken & ~released)) : Double.POSITIVE_INFINITY;
            taken &= ~released;
        }
        return cost;
    }

    /** An open clue multiplies the states by about three. */
    private static double statesFor(int openClues) {
        return 1L << 3 * openClues / 2;
    }
}
