package minesweeper.scan.naming;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.scan.grid.CellGrid;
import minesweeper.scan.picture.Picture;

/**
 * The cells of one grid, named.
 *
 * @param signs each cell's {@link Signs sign}
 * @param looks a number for each cell, the same for cells that look alike
 * @param sense how much of the grid makes sense as Minesweeper: the numbers that fit, less the cells that do not
 */
public record Reading(CellGrid grid, byte[] signs, int[] looks, BitSet doubtful, int sense) {
    /** A name is sure if every other costs this much more, which is odds of 12 to 1. */
    private static final double SURE = 2.5;

    private static final int PER_MISFIT = 2;
    private static final float ALIKE = 1.2f;

    /** Reads a grid, unless its cells are of too many kinds for a board. */
    public static Optional<Reading> of(Picture picture, CellGrid grid) {
        List<Kind> kinds = Kind.sort(picture, grid);
        if (kinds.isEmpty()) {
            return Optional.empty();
        }
        BoardSize size = new BoardSize(grid.width(), grid.height(), 0);
        Looks looks = new Looks(kinds);
        Naming naming = new Naming(size, kinds, looks);
        byte[] signs = naming.signs();
        Fit fit = new Fit(size, signs);
        BitSet contradictions = fit.contradictions();
        BitSet doubtful = (BitSet) contradictions.clone();
        int sense = 0;
        for (int index = 0; index < kinds.size(); index++) {
            Kind kind = kinds.get(index);
            byte sign = signs[kind.cells().get(0)];
            boolean odd = looks.isOdd(kind, sign);
            if (odd || naming.margin(index) < SURE) {
                kind.cells().forEach(doubtful::set);
            }
            for (int cell : kind.cells()) {
                sense += fit.cost(cell) >= Fit.IMPOSSIBLE
                        ? -PER_MISFIT
                        : sense(kind, sign, odd || contradictions.get(cell));
            }
        }
        return Optional.of(new Reading(grid, signs, looks(kinds, signs), doubtful, sense));
    }

    private static int sense(Kind kind, byte sign, boolean suspect) {
        boolean number = sign > 0 && sign < Signs.COVERED;
        if (suspect || kind.isNumber() && !number) {
            return -1;
        }
        return number && sign == kind.glyph().ordinal() ? 1 : 0;
    }

    public boolean isFlawless() {
        return sense > 0 && doubtful.isEmpty();
    }

    /** Compares two grids over one board. A wrong one cuts through the cells, which gives doubts and many looks. */
    public double merit() {
        return sense
                - doubtful.cardinality() / 2.0
                - Arrays.stream(looks).distinct().count() / 2.0;
    }

    /** Kinds are kept narrow, so that each is pure. To a player's eye, those near each other with one name are one. */
    private static int[] looks(List<Kind> kinds, byte[] signs) {
        int[] looks = new int[signs.length];
        for (int index = 0; index < kinds.size(); index++) {
            Kind kind = kinds.get(index);
            int sign = signs[kind.cells().get(0)];
            int look = kinds.subList(0, index).stream()
                    .filter(larger -> signs[larger.cells().get(0)] == sign && kind.distance(larger) < ALIKE)
                    .findFirst()
                    .map(larger -> looks[larger.cells().get(0)])
                    .orElse(index);
            kind.cells().forEach(cell -> looks[cell] = look);
        }
        return looks;
    }
}
