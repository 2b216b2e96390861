package minesweeper.solver.odds;

import java.util.Arrays;
import java.util.Comparator;
import minesweeper.solver.odds.Group.Link;

/**
 * The dynamic programme over a component. Going forward it places mines one group at a time. The state is how many
 * mines each open clue has so far, and its value is the number of layouts for each mine total. A <em>move</em> leads
 * from one state to the next. Going backward over the same moves then gives each group's chance of a mine.
 */
final class Sweep {
    /** The memory limit, at 16 bytes a move. */
    static final int MOVE_LIMIT = 1 << 22;

    private static final int SLOT_MASK = (1 << SweepPlanner.SLOT_BITS) - 1;

    // The fields of a move. The first two hold states until their counts have been allocated.
    private static final int SOURCE = 0;
    private static final int TARGET = 1;
    private static final int LENGTH = 2;
    private static final int PLACED = 3;
    private static final int FIELDS = 4;

    private final Knowledge knowledge;
    private final Counts counts;
    private final Effort effort;
    private final int[] mostLacking = new int[NeighbourMasks.BITS];
    private final int[] leastLacking = new int[NeighbourMasks.BITS];
    private final int[] shifts = new int[NeighbourMasks.BITS];
    private Layer before = new Layer();
    private Layer after = new Layer();
    private int[] moves = new int[128 * FIELDS];
    private int end;
    private int limit;
    private int failedClue = Knowledge.NO_CELL;

    Sweep(Knowledge knowledge, Counts counts, Effort effort) {
        this.knowledge = knowledge;
        this.counts = counts;
        this.effort = effort;
    }

    /** Forgets all components, and sets how many moves those to come may take. */
    void reset(int moveLimit) {
        end = 0;
        limit = moveLimit * FIELDS;
        counts.truncate(0);
    }

    /** Forgets the component that was swept last, and all counts made since. */
    void forget(Component last) {
        end = last.groups[0].firstMove;
        counts.truncate(last.groups[0].firstCount);
    }

    /** Returns a clue at which the last failed sweep ran out of layouts. */
    int failedClue() {
        return failedClue;
    }

    /** Finds a component's ways, and tells whether it has any. */
    boolean forward(Component component) {
        if (Double.isInfinite(component.cost)) {
            throw new TooLargeException();
        }
        int layerStart = counts.size();
        component.widestLayer = 1;
        before.clear();
        before.reach(0, 0, 0);
        before.allocate(counts);
        counts.setOne(layerStart);
        for (Group group : component.groups) {
            group.firstCount = layerStart;
            listMoves(group);
            if (after.size() == 0) {
                failedClue = neediestClue(group, before.state(0));
                return false;
            }
            layerStart = counts.size();
            after.allocate(counts);
            component.widestLayer = Math.max(component.widestLayer, counts.size() - layerStart);
            carryCounts(group);
            Layer spent = before;
            before = after;
            after = spent;
        }
        component.ways = new Series(before.at(0, before.fewest(0)), before.fewest(0), before.most(0));
        return true;
    }

    private void listMoves(Group group) {
        long perMine = 0;
        long dueHere = 0;
        Link[] links = group.links;
        for (int i = 0; i < links.length; i++) {
            mostLacking[i] = lacking(links[i], 0);
            leastLacking[i] = mostLacking[i] - links[i].room();
            shifts[i] = links[i].shift();
            perMine += 1L << shifts[i];
            // What the later groups have no room for is due by now, and leaves the slot.
            dueHere += (long) Math.max(leastLacking[i], 0) << shifts[i];
        }
        after.clear();
        group.firstMove = end;
        for (int source = 0; source < before.size(); source++) {
            long state = before.state(source);
            int fewest = 0;
            int most = group.size();
            for (int i = 0; i < links.length; i++) {
                int held = (int) (state >>> shifts[i] & SLOT_MASK);
                fewest = Math.max(fewest, leastLacking[i] - held);
                most = Math.min(most, mostLacking[i] - held);
            }
            for (int placed = fewest; placed <= most; placed++) {
                long next = state + placed * perMine - dueHere;
                int target = after.reach(next, before.fewest(source) + placed, before.most(source) + placed);
                addMove(source, target, placed);
            }
        }
        group.endMove = end;
        effort.spend(end - group.firstMove);
    }

    /** Returns the mines that a clue still needs from a group and the later ones. */
    private int lacking(Link link, long state) {
        return Math.min(knowledge.owed(link.clue()), link.cap()) - (int) (state >>> link.shift() & SLOT_MASK);
    }

    /** Returns the clue that needs the most mines in a group: where no move is left, more than it can get. */
    private int neediestClue(Group group, long state) {
        return Arrays.stream(group.links)
                .max(Comparator.comparingInt(link -> lacking(link, state) - link.room()))
                .orElseThrow()
                .clue();
    }

    private void addMove(int source, int target, int placed) {
        if (end >= limit) {
            throw new TooLargeException();
        }
        if (end == moves.length) {
            moves = Arrays.copyOf(moves, 2 * end);
        }
        moves[end + SOURCE] = source;
        moves[end + TARGET] = target;
        moves[end + PLACED] = placed;
        end += FIELDS;
    }

    private void carryCounts(Group group) {
        for (int move = group.firstMove; move < group.endMove; move += FIELDS) {
            int state = moves[move + SOURCE];
            int placed = moves[move + PLACED];
            int fewest = before.fewest(state);
            int source = before.at(state, fewest);
            int target = after.at(moves[move + TARGET], fewest + placed);
            int length = before.most(state) - fewest + 1;
            counts.addMultiple(target, source, length, Binomials.small(group.size(), placed));
            moves[move + SOURCE] = source;
            moves[move + TARGET] = target;
            moves[move + LENGTH] = length;
        }
    }

    /**
     * Sets the groups' probabilities from the component's outside, given where all layouts are counted. Each forward
     * count gets a <em>twin</em>, the ways to go on from there to a whole layout. Two layers of twins are enough.
     */
    void backward(Component component, int totalAt) {
        int mark = counts.allocate(2 * component.widestLayer);
        int later = mark;
        int earlier = mark + component.widestLayer;
        int laterLayer = component.ways.start();
        Series outside = component.outside;
        counts.addMultiple(later + outside.fewest() - component.ways.fewest(), outside.start(), outside.length(), 1);
        for (int i = component.groups.length - 1; i >= 0; i--) {
            Group group = component.groups[i];
            counts.clear(earlier, earlier + laterLayer - group.firstCount);
            weigh(group, earlier - group.firstCount, later - laterLayer, totalAt);
            laterLayer = group.firstCount;
            int spent = later;
            later = earlier;
            earlier = spent;
        }
        counts.truncate(mark);
    }

    /** As {@link #backward}, as if every mine total of the component suited the rest of the board equally. */
    void backwardAlone(Component component) {
        Series ways = component.ways;
        component.outside = counts.allocate(ways.fewest(), ways.most());
        int totalAt = counts.allocate(1);
        for (int mines = ways.fewest(); mines <= ways.most(); mines++) {
            counts.setOne(component.outside.at(mines));
            counts.addMultiple(totalAt, ways.at(mines), 1, 1);
        }
        backward(component, totalAt);
    }

    /** Draws a component's mines for a total, going back over the moves in proportion to the layouts through each. */
    void draw(Component component, int total, RandomLayout layout) {
        int at = component.ways.at(total);
        for (int i = component.groups.length - 1; i >= 0; i--) {
            Group group = component.groups[i];
            WeightedChoice choice = layout.choice();
            int drawn = 0;
            for (int move = group.firstMove; move < group.endMove; move += FIELDS) {
                int offset = at - moves[move + TARGET];
                if (offset >= 0 && offset < moves[move + LENGTH]) {
                    double choices = Binomials.small(group.size(), moves[move + PLACED]);
                    drawn = choice.wins(counts.log(moves[move + SOURCE] + offset) + StrictMath.log(choices))
                            ? move
                            : drawn;
                }
            }
            layout.scatter(moves[drawn + PLACED], group);
            at += moves[drawn + SOURCE] - moves[drawn + TARGET];
        }
    }

    private void weigh(Group group, int toEarlierTwin, int toLaterTwin, int totalAt) {
        double mined = 0;
        double clear = 0;
        for (int move = group.firstMove; move < group.endMove; move += FIELDS) {
            int source = moves[move + SOURCE];
            int onward = moves[move + TARGET] + toLaterTwin;
            int placed = moves[move + PLACED];
            double choices = Binomials.small(group.size(), placed);
            double layouts =
                    counts.addAndWeigh(source + toEarlierTwin, onward, moves[move + LENGTH], choices, source, totalAt);
            mined += placed * layouts;
            clear += (group.size() - placed) * layouts;
        }
        group.probability = Counts.share(mined, clear);
        effort.spend(group.endMove - group.firstMove);
    }
}
