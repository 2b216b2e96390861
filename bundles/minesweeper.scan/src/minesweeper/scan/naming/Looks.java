package minesweeper.scan.naming;

import java.util.List;
import minesweeper.scan.glyphs.Glyph;

/** What each name costs a kind of cell by its look. A cost is the logarithm of odds against it. */
final class Looks {
    /** No look is trusted further, so that the numbers around can overrule it. */
    private static final double DEAREST = 9;

    /** A look that misleads does so in every cell, so each further cell counts only this much. */
    private static final double FURTHER_CELL = 0.3;

    private static final double BLANK_AS_GLYPH = 20;

    private static final int ENOUGH_TO_OVERRULE = 8;
    private static final double SAME_TILE = 0.25;

    /** High numbers are rare. */
    private static final double[] RARITY = {0, 0, 0, 0, 0, 0.3, 0.8, 1.5, 2};

    private final List<Kind> kinds;
    private final List<Kind> numbers;
    private final List<Kind> flags;

    /** How near the numbers' tile any blank comes. If one has that very tile, those that differ are covered. */
    private final double likestBlank;

    Looks(List<Kind> kinds) {
        this.kinds = kinds;
        numbers = kinds.stream().filter(Kind::isNumber).toList();
        flags = kinds.stream().filter(kind -> kind.glyph() == Glyph.FLAG).toList();
        likestBlank = kinds.stream()
                .filter(Kind::isBlank)
                .mapToDouble(blank -> nearest(blank, numbers))
                .min()
                .orElse(Double.MAX_VALUE);
    }

    /** Returns the cost of each sign. */
    double[] costs(Kind kind) {
        double[] chances = new double[Signs.COUNT];
        for (int number = 0; number <= 8; number++) {
            chances[number] = kind.chance(Glyph.values()[number]) * Math.exp(-RARITY[number]);
        }
        double other = kind.chance(Glyph.OTHER);
        boolean onOpened = nearest(kind, numbers) < Math.min(1, nearest(kind, flags));
        chances[0] += kind.chance(Glyph.NOTHING);
        // A skin has one flag, so beside that an unknown mark is a solver's hint or a pointer.
        chances[Signs.COVERED] =
                kind.chance(Glyph.NOTHING) + kind.chance(Glyph.QUESTION) + other * (flags.isEmpty() ? 0.25 : 1);
        chances[Signs.FLAG] = kind.chance(Glyph.FLAG) + kind.chance(Glyph.CROSS) + other * (onOpened ? 0.15 : 0.5);
        chances[Signs.MINE] = (kind.chance(Glyph.MINE) + other * 0.5) * (onOpened ? 1 : 0.25);
        if (kind.isNumber() && kind.size() <= 2 && isOnCover(kind)) {
            chances[Signs.COVERED] += 2;
        }
        double dearest = kind.look().figure().isEmpty() ? BLANK_AS_GLYPH : DEAREST;
        double[] costs = new double[Signs.COUNT];
        for (int sign = 0; sign < costs.length; sign++) {
            costs[sign] = Math.min(dearest, -Math.log(chances[sign])) * (1 + FURTHER_CELL * (kind.size() - 1));
        }
        double opened = kind.isBlank() ? openness(kind) : 0;
        costs[opened > 0 ? Signs.COVERED : 0] += Math.abs(opened);
        return costs;
    }

    /** Tells whether a kind is blank, and on about the tile of the numbers. */
    boolean seemsZero(Kind kind) {
        return kind.isBlank() && nearest(kind, numbers) < 0.7;
    }

    /** A digit on a covered cell is a solver's note or the edge of a pointer. */
    private boolean isOnCover(Kind kind) {
        List<Kind> covers = kinds.stream()
                .filter(other -> other.isBlank()
                        && other.size() > kind.size()
                        && nearest(
                                        other,
                                        numbers.stream()
                                                .filter(number -> number != kind)
                                                .toList())
                                > 1)
                .toList();
        return likestBlank < SAME_TILE && 1.5 * nearest(kind, covers) < nearest(kind, numbers);
    }

    /** Tells whether a game would hardly draw a sign so: as an unknown mark or another digit, or covered as if opened. */
    boolean isOdd(Kind kind, byte sign) {
        boolean overruled = kind.isNumber() && sign != kind.glyph().ordinal() && kind.chance(kind.glyph()) > 0.95;
        return kind.glyph() == Glyph.OTHER
                || overruled && kind.size() < ENOUGH_TO_OVERRULE
                || sign == Signs.COVERED && kind.isBlank() && nearest(kind, numbers) < SAME_TILE;
    }

    /**
     * Returns the evidence that a blank is opened, which is negative if it seems covered. Covered cells would fit any
     * numbers, so it is evidence in itself if many blanks can be zeros.
     */
    private double openness(Kind kind) {
        if (numbers.isEmpty()) {
            return -DEAREST;
        }
        double fromNumbers = nearest(kind, numbers);
        double likeness = Math.max(0, 1 - fromNumbers) - Math.max(0, 1 - nearest(kind, flags));
        double outdone = likestBlank < SAME_TILE ? Math.max(0, Math.min(1, fromNumbers - 1)) : 0;
        return Math.min(kind.size() - 1, 5) * 0.7 + (likeness - outdone) * (3 + kind.size());
    }

    private static double nearest(Kind kind, List<Kind> others) {
        return others.stream()
                .filter(other -> other != kind)
                .mapToDouble(kind::tileDistance)
                .min()
                .orElse(Double.MAX_VALUE);
    }
}
