package minesweeper.scan.naming;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import minesweeper.scan.glyphs.CellLook;
import minesweeper.scan.glyphs.Figure;
import minesweeper.scan.glyphs.Glyph;
import minesweeper.scan.glyphs.Network;
import minesweeper.scan.grid.CellGrid;
import minesweeper.scan.picture.Picture;

/** Cells that look alike, and so must mean the same. */
final class Kind {
    private static final float SAME_GLYPH = 0.6f;
    private static final float SAME_SURFACE = 0.4f;
    private static final float MOST_GLOSS = 42;

    /** A board has a few dozen. The limit keeps a picture of something else quick. */
    private static final int MOST_KINDS = 250;

    /** Enough to meet both colours of a chequerboard. */
    private static final int SAMPLES = 8;

    private final CellLook look;
    private Glyph glyph;
    private final List<Integer> cells = new ArrayList<>();
    private final List<Integer> figured = new ArrayList<>();
    private final List<CellLook> samples = new ArrayList<>();
    private final float[] chanceSums = new float[Glyph.values().length];

    private Kind(CellLook look, Glyph glyph) {
        this.look = look;
        this.glyph = glyph;
    }

    /** Sorts a grid's cells into kinds, the largest first. Returns none if hardly two cells are alike. */
    static List<Kind> sort(Picture picture, CellGrid grid) {
        List<Kind> kinds = new ArrayList<>();
        for (int cell = 0; cell < grid.cells(); cell++) {
            CellLook look = CellLook.of(picture, grid, cell);

            Kind kind = new Kind(look, look.glyph()).joinOrStart(kinds);
            kind.cells.add(cell);
            if (look.figure().isPresent()) {
                kind.figured.add(cell);
            }
            if (kind.samples.size() < SAMPLES) {
                kind.samples.add(look);
            }
            Network.addScaled(kind.chanceSums, look.chances(), 1);
            if (kinds.size() > MOST_KINDS) {
                return List.of();
            }
        }
        List<Kind> paving = kinds.stream()
                .filter(kind -> !kind.isBlank() && kind.isPaving(grid.width()))
                .toList();
        kinds.stream()
                .filter(kind -> paving.stream().anyMatch(tile -> tile.look.glyphDistance(kind.look) < 1))
                .forEach(Kind::makeBlank);
        clearGloss(kinds);
        kinds.sort(Comparator.comparingInt(kind -> -kind.size()));
        return kinds;
    }

    /** Only zeros and covered cells fill whole areas, so a figure that does is the tile's texture. */
    private boolean isPaving(int width) {
        Set<Integer> own = new HashSet<>(cells);
        long enclosed = cells.stream()
                .filter(cell -> own.containsAll(List.of(cell - 1, cell + 1, cell - width, cell + width)))
                .count();
        return glyph != Glyph.ZERO && enclosed >= Math.max(4, size() / 4);
    }

    /** Figures that are far fainter than the digits, and not on their tile, are the shine of a cover. */
    private static void clearGloss(List<Kind> kinds) {
        Optional<Kind> digit = kinds.stream()
                .filter(Kind::isNumber)
                .max(Comparator.comparingDouble(kind -> kind.size() * kind.contrast()));
        if (digit.isEmpty()) {
            return;
        }
        List<Kind> faint = kinds.stream()
                .filter(kind -> kind.look.figure().isPresent()
                        && kind.contrast() < Math.min(MOST_GLOSS, digit.get().contrast() / 3)
                        && kind.tileDistance(digit.get()) > 2)
                .toList();
        // Unless they are all flags or mines, in a dull colour.
        if (faint.stream().anyMatch(kind -> kind.glyph != Glyph.FLAG && kind.glyph != Glyph.MINE)) {
            faint.forEach(Kind::makeBlank);
        }
    }

    float contrast() {
        return look.figure().map(Figure::contrast).orElse(0f);
    }

    private void makeBlank() {
        glyph = Glyph.NOTHING;
        Arrays.fill(chanceSums, 0);
        chanceSums[glyph.ordinal()] = size();
    }

    private Kind joinOrStart(List<Kind> kinds) {
        Kind nearest = this;
        float least = isBlank() ? SAME_SURFACE : SAME_GLYPH;
        for (Kind kind : kinds) {
            float distance = kind.glyph == glyph ? distance(kind) : Float.MAX_VALUE;
            if (distance < least) {
                least = distance;
                nearest = kind;
            }
        }
        if (nearest == this) {
            kinds.add(this);
        }
        return nearest;
    }

    /** Returns about 0 for the same look, and 1 or more for different ones. */
    float distance(Kind other) {
        return isBlank() && other.isBlank() ? look.surfaceDistance(other.look) : look.glyphDistance(other.look);
    }

    /** The same for this kind's tile and the nearest of another's. */
    double tileDistance(Kind other) {
        return other.samples.stream().mapToDouble(look::surfaceDistance).min().orElseThrow();
    }

    /** Gives up some cells as a new kind of the same look, unless they are none or all of its own. */
    Optional<Kind> splitOff(BitSet some) {
        List<Integer> leaving = cells.stream().filter(some::get).toList();
        if (leaving.isEmpty() || leaving.size() == size()) {
            return Optional.empty();
        }
        Kind part = new Kind(look, glyph);
        part.cells.addAll(leaving);
        part.samples.addAll(samples);
        figured.stream().filter(some::get).forEach(part.figured::add);
        Network.addScaled(part.chanceSums, chanceSums, leaving.size() / (float) size());
        Network.addScaled(chanceSums, part.chanceSums, -1);
        cells.removeIf(some::get);
        figured.removeIf(some::get);
        return Optional.of(part);
    }

    CellLook look() {
        return look;
    }

    /** Returns what its look alone suggests. */
    Glyph glyph() {
        return glyph;
    }

    boolean isBlank() {
        return glyph == Glyph.NOTHING;
    }

    boolean isNumber() {
        return glyph.isNumber();
    }

    float chance(Glyph of) {
        return chanceSums[of.ordinal()] / size();
    }

    List<Integer> cells() {
        return cells;
    }

    /** Returns the cells on which anything stands out, as shine does even on a blank. */
    List<Integer> figured() {
        return figured;
    }

    byte signIn(byte[] signs) {
        return signs[cells.get(0)];
    }

    int size() {
        return cells.size();
    }
}
