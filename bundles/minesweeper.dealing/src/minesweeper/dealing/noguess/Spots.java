package minesweeper.dealing.noguess;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;

/**
 * A board's cells on a wider grid, whose places are called spots. Its margin lets one look two neighbours away without a
 * check. Spots whose surroundings are alike share one table of them, so that every shape is played by the same code. Immutable.
 */
final class Spots {
    /**
     * What lies around a spot. A set of its neighbours has a bit for each step.
     *
     * @param steps the offset to each neighbour, which may be in the margin
     * @param backs for each neighbour, the bit that stands for this spot in its sets
     * @param partners the spots that share a neighbour with it, in ascending order
     */
    record Around(int[] steps, int[] backs, Partner[] partners) {}

    /** The offset to another spot, and the neighbours that both have, as a set of the first's and as one of its own. */
    record Partner(int step, int shared, int sharedBack) {}

    /** Boards of up to this many cells are played in less time than their tables take, so the latest are kept. */
    private static final int WORTH_KEEPING = 10_000;

    private static volatile Spots latest = new Spots(BoardSize.BEGINNER);

    private final BoardSize size;
    private final int margin;
    private final int stride;
    private final int count;
    private final Around usual;

    /** Empty if the usual one serves every spot. */
    private final Around[] bySpot;

    private final int[] neighbourSets;

    private Spots(BoardSize size) {
        this.size = size;

        boolean alike = !size.shape().wraps();
        for (int parity = 0; parity < 4; parity++) {
            alike &= size.shape()
                    .offsets(parity % 2, parity / 2)
                    .equals(size.shape().offsets(0, 0));
        }
        margin = 2 * size.shape().reach();
        stride = size.width() + 2 * margin;
        count = stride * (size.height() + 2 * margin);
        usual = survey(spot(0, 0));
        bySpot = alike ? new Around[0] : surveyAll();
        neighbourSets = listNeighbours();
    }

    static Spots of(BoardSize size) {
        Spots spots = latest;
        if (!spots.size.equals(size)) {
            spots = new Spots(size);
            if (size.cells() <= WORTH_KEEPING) {
                latest = spots;
            }
        }
        return spots;
    }

    int count() {
        return count;
    }

    int stride() {
        return stride;
    }

    int spot(int x, int y) {
        return (y + margin) * stride + x + margin;
    }

    int cell(int spot) {
        return size.cell(x(spot), y(spot));
    }

    /** It is for spots on the board. */
    Around around(int spot) {
        return bySpot.length == 0 ? usual : bySpot[spot];
    }

    /** Writes for each spot of the board the set of its neighbours that are on it too. */
    void copyNeighbourSets(int[] into) {
        System.arraycopy(neighbourSets, 0, into, 0, count);
    }

    private int x(int spot) {
        return spot % stride - margin;
    }

    private int y(int spot) {
        return spot / stride - margin;
    }

    private Around[] surveyAll() {
        Around[] all = new Around[count];
        Around[] byKind = new Around[kinds() * kinds()];
        boolean[] surveyed = new boolean[byKind.length];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                int kind = kind(y, size.height()) * kinds() + kind(x, size.width());
                if (!surveyed[kind]) {
                    surveyed[kind] = true;
                    byKind[kind] = survey(spot(x, y));
                }
                all[spot(x, y)] = byKind[kind];
            }
        }
        return all;
    }

    private int kinds() {
        return 2 + 2 * margin;
    }

    /** Columns, like rows, differ by being odd or even, and by how near they are to an edge that wraps. */
    private int kind(int place, int side) {
        if (!size.shape().wraps() || place >= margin && place < side - margin) {
            return place % 2;
        }
        return 2 + (place < margin ? place : margin + side - 1 - place);
    }

    private Around survey(int spot) {
        int[] steps = steps(spot);
        int[] backs = new int[steps.length];
        List<Partner> partners = new ArrayList<>();
        for (int i = 0; i < steps.length; i++) {
            int[] onward = steps(spot + steps[i]);
            for (int j = 0; j < onward.length; j++) {
                int step = steps[i] + onward[j];
                if (step == 0) {
                    backs[i] = 1 << j;
                } else {
                    merge(partners, new Partner(step, 1 << i, bitOf(-onward[j], spot + step)));
                }
            }
        }
        return new Around(steps, backs, partners.toArray(Partner[]::new));
    }

    private static void merge(List<Partner> partners, Partner found) {
        int at = partners.size();
        while (at > 0 && partners.get(at - 1).step > found.step) {
            at--;
        }
        if (at > 0 && partners.get(at - 1).step == found.step) {
            Partner known = partners.get(at - 1);
            partners.set(
                    at - 1, new Partner(found.step, known.shared | found.shared, known.sharedBack | found.sharedBack));
        } else {
            partners.add(at, found);
        }
    }

    private int bitOf(int step, int spot) {
        int[] steps = steps(spot);
        int index = 0;
        while (index < steps.length && steps[index] != step) {
            index++;
        }
        return 1 << index;
    }

    private int[] steps(int spot) {
        int x = x(spot);
        int y = y(spot);
        List<Shape.Offset> offsets = size.shape().offsets(x & 1, y & 1);
        int[] steps = new int[offsets.size()];
        for (int i = 0; i < steps.length; i++) {
            int column = x + offsets.get(i).dx();
            int row = y + offsets.get(i).dy();
            steps[i] = size.shape().wraps()
                    ? spot(Math.floorMod(column, size.width()), Math.floorMod(row, size.height())) - spot
                    : spot(column, row) - spot;
        }
        return steps;
    }

    private int[] listNeighbours() {
        int[] sets = new int[count];
        for (int y = 0; y < size.height(); y++) {
            boolean innerRow = y >= margin / 2 && y < size.height() - margin / 2;
            for (int x = 0, spot = spot(0, y); x < size.width(); x++, spot++) {
                boolean inner = innerRow && x >= margin / 2 && x < size.width() - margin / 2;
                sets[spot] = inner || size.shape().wraps() ? (1 << around(spot).steps.length) - 1 : onBoard(x, y);
            }
        }
        return sets;
    }

    private int onBoard(int x, int y) {
        List<Shape.Offset> offsets = size.shape().offsets(x, y);
        int set = 0;
        for (int i = 0; i < offsets.size(); i++) {
            set |= size.contains(x + offsets.get(i).dx(), y + offsets.get(i).dy()) ? 1 << i : 0;
        }
        return set;
    }
}
