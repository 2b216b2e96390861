package minesweeper.solver.odds;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Ties the components and the interior together by the mine count. The components' ways are multiplied up a balanced
 * tree, and the ways of everything else are handed back down it, so that each component learns its outside.
 */
final class MineCount {
    /** The work limit: some seconds of multiplying. */
    private static final long PRODUCT_LIMIT = 2_000_000_000L;

    /** The ways of a run of components, and of its two halves unless it is a single one. */
    private record Node(
            Series ways, @Nullable Node left, @Nullable Node right) {}

    private final Counts counts;
    private final Effort effort;
    private List<Component> components = List.of();
    private @Nullable TotalsTrimmer trimmer;
    private Node tree = new Node(Series.EMPTY, null, null);
    private int mines;
    private int interiorCells;
    private long products;
    private int totalAt;
    private Series interiorWays = Series.EMPTY;
    private double interiorProbability;

    MineCount(Counts counts, Effort effort) {
        this.counts = counts;
        this.effort = effort;
    }

    /** Sets the outside of every swept component, and tells whether any layout has the right number of mines. */
    boolean combine(List<Component> swept, int interior, int minesLeft) {
        components = swept;
        interiorCells = interior;
        mines = minesLeft;
        int spread = 0;
        long spareMines = mines;
        for (Component component : components) {
            spread += component.ways.length() - 1;
            spareMines -= component.ways.fewest();
        }
        if (spareMines < 0 || spareMines > spread + interiorCells) {
            return false;
        }
        if (spread >= TotalsTrimmer.WORTHWHILE_SPREAD) {
            int mark = counts.size();
            TotalsTrimmer likely = new TotalsTrimmer(counts, components, interiorCells, mines, effort);
            if (combine(likely) && likely.lostNothing(logLayouts()) && !isInteriorCertain()) {
                return true;
            }
            counts.truncate(mark);
        }
        return combine(null);
    }

    /** Returns where the number of all layouts is, in the scale of the components' outsides. */
    int totalAt() {
        return totalAt;
    }

    double interiorProbability() {
        return interiorProbability;
    }

    double logLayouts() {
        return counts.log(totalAt) + Binomials.log(interiorCells, mines - interiorWays.most());
    }

    /** Draws a mine total for each component, in proportion to the layouts that have them. */
    int[] drawTotals(RandomLayout layout) {
        WeightedChoice choice = layout.choice();
        int drawn = 0;
        for (int used = interiorWays.fewest(); used <= interiorWays.most(); used++) {
            if (choice.wins(counts.log(tree.ways().at(used)) + counts.log(interiorWays.at(used)))) {
                drawn = used;
            }
        }
        int[] totals = new int[components.size()];
        if (totals.length > 0) {
            shareOut(tree, drawn, totals, 0, totals.length, layout);
        }
        return totals;
    }

    private void shareOut(Node node, int total, int[] totals, int from, int to, RandomLayout layout) {
        Node left = node.left();
        Node right = node.right();
        if (left == null || right == null) {
            totals[from] = total;
            return;
        }
        Series possible = left.ways()
                .within(total - right.ways().most(), total - right.ways().fewest());
        WeightedChoice choice = layout.choice();
        int drawn = 0;
        for (int here = possible.fewest(); here <= possible.most(); here++) {
            if (choice.wins(
                    counts.log(possible.at(here)) + counts.log(right.ways().at(total - here)))) {
                drawn = here;
            }
        }
        shareOut(left, drawn, totals, from, (from + to) / 2, layout);
        shareOut(right, total - drawn, totals, (from + to) / 2, to, layout);
    }

    private boolean combine(@Nullable TotalsTrimmer trimming) {
        trimmer = trimming;
        products = 0;
        Node root = components.isEmpty() ? noComponents() : multiplyUp(0, components.size());
        tree = root;
        Series frontier = root.ways().within(mines - interiorCells, mines);
        if (frontier.isEmpty()) {
            return false;
        }
        weighInterior(frontier);
        if (counts.isZero(totalAt)) {
            return false;
        }
        if (!components.isEmpty()) {
            handDown(root, interiorWays, 0, components.size());
        }
        return true;
    }

    private boolean isInteriorCertain() {
        return interiorCells > 0 && (interiorProbability == 0 || interiorProbability == 1);
    }

    private Node noComponents() {
        Series nothing = counts.allocate(0, 0);
        counts.setOne(nothing.start());
        return new Node(nothing, null, null);
    }

    private Node multiplyUp(int from, int to) {
        if (to - from == 1) {
            return new Node(components.get(from).ways, null, null);
        }
        Node left = multiplyUp(from, (from + to) / 2);
        Node right = multiplyUp((from + to) / 2, to);
        Series first = left.ways();
        Series second = right.ways();
        Series product = counts.allocate(first.fewest() + second.fewest(), first.most() + second.most());
        for (int here = first.fewest(); here <= first.most(); here++) {
            addProduct(product.at(here + second.fewest()), second, first.at(here));
        }
        TotalsTrimmer trimming = trimmer;
        return new Node(trimming == null ? product : trimming.trim(product), left, right);
    }

    /** Finds the interior's ways for each total of the frontier, as multiples of those for the highest. */
    private void weighInterior(Series frontier) {
        interiorWays = counts.allocate(frontier.fewest(), frontier.most());
        counts.setOne(interiorWays.at(frontier.most()));
        for (int used = frontier.most(); used > frontier.fewest(); used--) {
            int inside = mines - used;
            double growth = (interiorCells - inside) / (inside + 1.0);
            counts.addMultiple(interiorWays.at(used - 1), interiorWays.at(used), 1, growth);
        }
        totalAt = counts.allocate(1);
        for (int used = frontier.fewest(); used <= frontier.most(); used++) {
            counts.addProduct(totalAt, frontier.at(used), 1, interiorWays.at(used));
        }
        int scratch = counts.allocate(1);
        double mined = 0;
        double clear = 0;
        for (int used = frontier.fewest(); used <= frontier.most(); used++) {
            double layouts = counts.addAndWeigh(scratch, interiorWays.at(used), 1, 1, frontier.at(used), totalAt);
            mined += (mines - used) * layouts;
            clear += (interiorCells - mines + used) * layouts;
        }
        interiorProbability = Counts.share(mined, clear);
    }

    private void handDown(Node node, Series outside, int from, int to) {
        Node left = node.left();
        Node right = node.right();
        if (left == null || right == null) {
            components.get(from).outside = outside;
            return;
        }
        handDown(left, outsideOf(left.ways(), right.ways(), outside), from, (from + to) / 2);
        handDown(right, outsideOf(right.ways(), left.ways(), outside), (from + to) / 2, to);
    }

    /** Returns the ways of everything outside one half: the other half, times what lies outside both. */
    private Series outsideOf(Series half, Series other, Series outsideBoth) {
        Series possible = half.within(outsideBoth.fewest() - other.most(), outsideBoth.most() - other.fewest());
        Series outside = counts.allocate(possible.fewest(), possible.most());
        for (int there = other.fewest(); there <= other.most(); there++) {
            Series run = outsideBoth.within(outside.fewest() + there, outside.most() + there);
            addProduct(outside.at(run.fewest() - there), run, other.at(there));
        }
        return outside;
    }

    private void addProduct(int target, Series source, int factorAt) {
        products += source.length();
        if (products > PRODUCT_LIMIT) {
            throw new TooLargeException();
        }
        effort.spend(source.length());
        counts.addProduct(target, source.start(), source.length(), factorAt);
    }
}
