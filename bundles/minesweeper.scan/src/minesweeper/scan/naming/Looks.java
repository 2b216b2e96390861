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
    private static final double BRIGHTEST_SHINE = 80;
    private static final double SURE_MINE = 0.9;

    /** High numbers are rare. */
    private static final double[] RARITY = {0, 0, 0, 0, 0, 0.3, 0.8, 1.5, 2};

    private final List<Kind> kinds;
    private final List<Kind> numbers;
    private final Flags flags;
    private final List<Kind> blanks;

    /** How near the numbers' tile any blank comes. If one has that very tile, those that differ are covered. */
    private final double likestBlank;

    Looks(List<Kind> kinds) {
        this.kinds = kinds;
        numbers = kinds.stream().filter(Kind::isNumber).toList();
        flags = new Flags(kinds);
        blanks = kinds.stream().filter(Kind::isBlank).toList();
        likestBlank = blanks.stream()
                .mapToDouble(blank -> nearest(blank, numbers))
                .min()
                .orElse(Double.MAX_VALUE);
    }

    /** Returns the cost of each sign. Unless tiles are trusted, none speaks for a zero. */
    double[] costs(Kind kind, boolean byTiles) {
        double[] chances = chances(kind);
        if (flags.isStray(kind) || kind.isNumber() && kind.size() <= 2 && isOnCover(kind)) {
            chances[Signs.COVERED] += 2;
        }
        double dearest = kind.look().figure().isEmpty() ? BLANK_AS_GLYPH : DEAREST;
        double[] costs = new double[Signs.COUNT];
        for (int sign = 0; sign < costs.length; sign++) {
            costs[sign] = Math.min(dearest, -Math.log(chances[sign])) * (1 + FURTHER_CELL * (kind.size() - 1));
        }
        double opened = kind.isBlank() ? Math.min(openness(kind), byTiles ? Double.MAX_VALUE : 0) : 0;
        costs[opened > 0 ? Signs.COVERED : 0] += Math.abs(opened);
        return costs;
    }

    /** Turns the chances of the glyphs into those of the signs. */
    private double[] chances(Kind kind) {
        double[] chances = new double[Signs.COUNT];
        for (int number = 0; number <= 8; number++) {
            chances[number] = kind.chance(Glyph.values()[number]) * Math.exp(-RARITY[number]);
        }
        double other = kind.chance(Glyph.OTHER);
        boolean onOpened = nearest(kind, numbers) < Math.min(1, nearest(kind, flags.all()));
        boolean noFlag = flags.isUnlikeTheUsual(kind);
        chances[0] += kind.chance(Glyph.NOTHING);
        // A skin has one flag, so beside that an unknown mark is a solver's hint or a pointer.
        chances[Signs.COVERED] = kind.chance(Glyph.NOTHING)
                + kind.chance(Glyph.QUESTION)
                + other * (flags.all().isEmpty() ? 0.25 : 1);
        chances[Signs.FLAG] = kind.chance(Glyph.FLAG) * (noFlag ? 0.05 : isOffItsCover(kind) ? 0.2 : 1)
                + kind.chance(Glyph.CROSS)
                + other * (onOpened ? 0.15 : 0.5);
        chances[Signs.MINE] =
                (kind.chance(Glyph.MINE) + other * 0.5) * (onOpened || noFlag || nearest(kind, blanks) > 2 ? 1 : 0.25);
        return chances;
    }

    /** Tells whether the game looks lost. */
    boolean showMines() {
        return kinds.stream().anyMatch(kind -> kind.size() > 1 && kind.chance(Glyph.MINE) > SURE_MINE);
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

    /**
     * Tells whether a game would hardly draw a sign so: as an unknown mark or another digit, or covered as if opened.
     *
     * @param opened the kinds whose tile no cover should have
     */
    boolean isOdd(Kind kind, byte sign, List<Kind> opened) {
        if (kind.isNumber()) {
            return isOverruled(kind, sign) || !isPrintedLikeTheRest(kind);
        }
        if (kind.isBlank()) {
            boolean bold = kind.look().glyph() == Glyph.NOTHING && kind.contrast() > BRIGHTEST_SHINE;
            return bold || sign == Signs.COVERED && nearest(kind, opened) < SAME_TILE;
        }
        return kind.glyph() == Glyph.OTHER
                || kind.glyph() == Glyph.FLAG && (flags.isStray(kind) || flags.isUnlikeTheUsual(kind));
    }

    private static boolean isOverruled(Kind number, byte sign) {
        return sign >= Signs.COVERED
                || sign != number.glyph().ordinal()
                        && number.chance(number.glyph()) > 0.95
                        && number.size() < ENOUGH_TO_OVERRULE;
    }

    /** A game has one size of print, so a digit of another size is a part of something else. */
    private boolean isPrintedLikeTheRest(Kind number) {
        Kind usual = numbers.get(0);
        // On another tile, the figure may be the ground around a fat digit.
        return number.tileDistance(usual) > 2 || number.look().isAsHighAs(usual.look());
    }

    /** Tells whether a kind is on the tile of the digits, though the board has covers of another. */
    private boolean isOffItsCover(Kind kind) {
        return nearest(kind, numbers) < 0.7
                && blanks.stream().anyMatch(blank -> blank.size() > 2 && nearest(blank, numbers) > 2);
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
        double likeness = Math.max(0, 1 - fromNumbers) - Math.max(0, 1 - nearest(kind, flags.all()));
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
