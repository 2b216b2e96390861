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

    private static final double SAME_TILE = 0.25;

    /** High numbers are rare. */
    private static final double[] RARITY = {0, 0, 0, 0, 0, 0.3, 0.8, 1.5, 2};

    private final List<Kind> numbers;
    private final List<Kind> flags;

    Looks(List<Kind> kinds) {
        numbers = kinds.stream().filter(Kind::isNumber).toList();
        flags = kinds.stream().filter(kind -> kind.glyph() == Glyph.FLAG).toList();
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
        double dearest = kind.look().figure().isEmpty() ? BLANK_AS_GLYPH : DEAREST;
        double[] costs = new double[Signs.COUNT];
        for (int sign = 0; sign < costs.length; sign++) {
            costs[sign] = Math.min(dearest, -Math.log(chances[sign])) * (1 + FURTHER_CELL * (kind.size() - 1));
        }
        double opened = kind.isBlank() ? openness(kind) : 0;
        costs[opened > 0 ? Signs.COVERED : 0] += Math.abs(opened);
        return costs;
    }

    /** Tells whether no game would draw a sign like this: as an unknown mark, or covered just like an opened cell. */
    boolean isOdd(Kind kind, byte sign) {
        return kind.glyph() == Glyph.OTHER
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
        double likeNumbers = Math.max(0, 1 - nearest(kind, numbers));
        double likeFlags = Math.max(0, 1 - nearest(kind, flags));
        return Math.min(kind.size() - 1, 5) * 0.7 + 4 * (likeNumbers - likeFlags);
    }

    private static double nearest(Kind kind, List<Kind> others) {
        return others.stream()
                .filter(other -> other != kind)
                .mapToDouble(other -> kind.look().surfaceDistance(other.look()))
                .min()
                .orElse(Double.MAX_VALUE);
    }
}
