package minesweeper.scan.naming;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.scan.glyphs.Glyph;

/** Accounts for covered tiles of several colours. Some games show a flag or a mine by nothing else. */
final class Covers {
    private static final float OTHER_COLOUR = 20;
    /** By how much a light that fades across the board can change a tile from one cell to the next. */
    private static final float FADING = 16;
    /** More shades than a cover, its chequer and a flag have. */
    private static final int MANY_SHADES = 3;

    private static final float SHADE = 5;
    private static final float DULL = 70;
    private static final int FEWEST_SURE_FLAGS = 3;
    private static final int ENOUGH_CELLS = 20;

    private final List<Kind> kinds;
    private final byte[] signs;
    private final Fit fit;
    private final Proofs proofs;

    Covers(List<Kind> kinds, byte[] signs, Fit fit) {
        this.kinds = kinds;
        this.signs = signs;
        this.fit = fit;
        proofs = Proofs.of(fit, signs);
    }

    /** Renames the colours that stand for flags or mines, and returns the cells whose colour leaves a doubt. */
    BitSet settle() {
        List<Kind> covers = kinds.stream()
                .filter(kind -> kind.isBlank() && kind.signIn(signs) == Signs.COVERED)
                .toList();
        BitSet doubtful = new BitSet();
        List<List<Kind>> unusual = covers.isEmpty() ? List.of() : unusualColours(covers);
        boolean flagged = has(Signs.FLAG);
        for (List<Kind> colour : unusual) {
            int[] cells = cells(colour).toArray();
            byte sign = meaning(cells, flagged);
            Arrays.stream(cells).forEach(cell -> signs[cell] = sign);
            if (sign != Signs.FLAG || unusual.size() > 1 || !areClearlyFlags(cells)) {
                Arrays.stream(cells).forEach(doubtful::set);
            }
        }
        doubtful.or(dullFlags());
        // If nothing but mines is left, nothing tells which colour is the cover's.
        if (!flagged && cells(covers).allMatch(proofs::isMine)) {
            cells(covers).forEach(doubtful::set);
        }
        return doubtful;
    }

    /** The usual colour is the one that has the most cells which need not be mines. */
    private List<List<Kind>> unusualColours(List<Kind> covers) {
        List<List<Kind>> colours = colours(covers);
        List<Kind> usual = Collections.max(
                colours,
                Comparator.comparingLong((List<Kind> colour) -> cells(colour)
                                .filter(cell -> !proofs.isMine(cell))
                                .count())
                        .thenComparingLong(colour -> cells(colour).count()));
        boolean fading = shades(covers) > MANY_SHADES
                || covers.stream().anyMatch(kind -> !kind.figured().isEmpty());
        return colours.stream()
                .filter(colour ->
                        colour != usual && !isChequer(colour, usual) && (!fading || standsOut(colour, covers)))
                .toList();
    }

    /** A faint flag passes for shine or a question mark. Returns the mines that may have one. */
    private BitSet dullFlags() {
        List<Kind> covered = kinds.stream()
                .filter(kind -> kind.signIn(signs) == Signs.COVERED)
                .toList();
        List<Integer> marked =
                covered.stream().flatMap(kind -> kind.figured().stream()).toList();
        BitSet mines = new BitSet();
        marked.stream().filter(proofs::isMine).forEach(mines::set);
        boolean mostlyMines = marked.size() < cells(covered).count() && 3 * mines.cardinality() > 2 * marked.size();
        boolean dull = kinds.stream().anyMatch(kind -> kind.glyph() == Glyph.FLAG && kind.contrast() < DULL);
        return dull || mostlyMines ? mines : new BitSet();
    }

    private byte meaning(int[] cells, boolean flagged) {
        long safe = Arrays.stream(cells).filter(proofs::isSafe).count();
        if (5 * safe > cells.length || Arrays.stream(cells).noneMatch(proofs::isMine) && !has(Signs.MINE)) {
            return Signs.COVERED;
        }
        // Players set no flags where no number tells them to.
        long unseen = Arrays.stream(cells).filter(fit::isUnseen).count();
        if (5 * unseen > cells.length || flagged && has(Signs.MINE)) {
            return Signs.MINE;
        }
        return flagged ? Signs.COVERED : Signs.FLAG;
    }

    /** If they met every number, they might as well be the mines of a lost game. */
    private boolean areClearlyFlags(int[] cells) {
        return cells.length >= FEWEST_SURE_FLAGS
                && 2 * Arrays.stream(cells).filter(proofs::isMine).count() >= cells.length
                && IntStream.range(0, signs.length)
                        .anyMatch(cell -> signs[cell] < Signs.COVERED
                                && signs[cell]
                                        > Arrays.stream(fit.neighbours(cell))
                                                .filter(near -> signs[near] > Signs.COVERED)
                                                .count());
    }

    private boolean has(byte sign) {
        return kinds.stream().anyMatch(kind -> !kind.isBlank() && kind.signIn(signs) == sign);
    }

    /** Joins the kinds that small steps of colour lead between. */
    private static List<List<Kind>> colours(List<Kind> covers) {
        List<List<Kind>> colours = new ArrayList<>();
        for (Kind kind : covers) {
            List<List<Kind>> near = colours.stream()
                    .filter(colour -> colour.stream().anyMatch(other -> step(kind, other) < OTHER_COLOUR))
                    .toList();
            colours.removeAll(near);
            colours.add(Stream.concat(Stream.of(kind), near.stream().flatMap(List::stream))
                    .toList());
        }
        return colours;
    }

    private static long shades(List<Kind> covers) {
        return IntStream.range(0, covers.size())
                .filter(index ->
                        covers.subList(0, index).stream().allMatch(other -> step(covers.get(index), other) > SHADE))
                .count();
    }

    /** Tells whether most of a colour differs from some cover nearby by more than fading explains. */
    private boolean standsOut(List<Kind> colour, List<Kind> covers) {
        return 2
                        * colour.stream()
                                .filter(kind -> covers.stream()
                                        .anyMatch(other -> !colour.contains(other)
                                                && step(kind, other) > OTHER_COLOUR + FADING * apart(kind, other)))
                                .count()
                >= colour.size();
    }

    private double apart(Kind one, Kind other) {
        int width = fit.width();
        return one.cells().stream()
                .limit(ENOUGH_CELLS)
                .flatMapToDouble(cell -> other.cells().stream()
                        .mapToDouble(near -> Math.hypot(near % width - cell % width, near / width - cell / width)))
                .min()
                .orElseThrow();
    }

    private boolean isChequer(List<Kind> colour, List<Kind> usual) {
        int parity = parity(usual.get(0).cells().get(0));
        return cells(usual).allMatch(cell -> parity(cell) == parity)
                && cells(colour).allMatch(cell -> parity(cell) != parity)
                && !cells(colour).allMatch(proofs::isMine);
    }

    private int parity(int cell) {
        return (cell % fit.width() + cell / fit.width()) % 2;
    }

    private static float step(Kind one, Kind other) {
        return one.look().surface().ground().distance(other.look().surface().ground());
    }

    private static IntStream cells(List<Kind> kinds) {
        return kinds.stream().flatMap(kind -> kind.cells().stream()).mapToInt(Integer::intValue);
    }
}
