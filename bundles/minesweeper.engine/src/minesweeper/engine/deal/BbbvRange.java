package minesweeper.engine.deal;

import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.text.Texts;
import minesweeper.engine.text.TypedNumber;

/** The 3BV that a board is to have, both ends included. */
public record BbbvRange(int min, int max) {
    private static final Texts TEXTS = Texts.of(BbbvRange.class);

    public BbbvRange {
        if (min > max) {
            throw new IllegalArgumentException(TEXTS.get("backwards", min, max));
        }
    }

    /** Reads {@code MIN-MAX}, or refuses it with an {@link IllegalArgumentException} whose message is for the player. */
    public static BbbvRange parse(String text) {
        String[] ends = text.split("[-–－~～]", -1);
        if (ends.length != 2
                || TypedNumber.parse(ends[0]).isEmpty()
                || TypedNumber.parse(ends[1]).isEmpty()) {
            throw new IllegalArgumentException(TEXTS.get("notARange", text));
        }
        return new BbbvRange(end(ends[0]), end(ends[1]));
    }

    /** As {@link #parse(String)}, for ends that were typed apart and must suit a size. A blank end sets no limit. */
    public static BbbvRange parse(String min, String max, BoardSize size) {
        int lowest = min.isBlank() ? 1 : end(min);
        BbbvRange range =
                new BbbvRange(lowest, max.isBlank() ? Math.max(lowest, size.cells() - size.mines()) : end(max));
        range.whyImpossible(size).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
        return range;
    }

    private static int end(String text) {
        return TypedNumber.within(text, 0, Integer.MAX_VALUE)
                .orElseThrow(() -> new IllegalArgumentException(TEXTS.get("notAnEnd")));
    }

    /** Returns how far a 3BV lies outside the range, which is 0 for one inside it. */
    int distance(int bbbv) {
        return Math.max(0, Math.max(min - bbbv, bbbv - max));
    }

    /** Tells the player why no board of a size can be in the range, where that is plain without a search. */
    public Optional<String> whyImpossible(BoardSize size) {
        int safeCells = size.cells() - size.mines();
        return max < 1 || min > safeCells ? Optional.of(TEXTS.get("impossible", size, safeCells)) : Optional.empty();
    }

    /** Returns the range as the player reads it. */
    public String label() {
        return "3BV " + (min == max ? String.valueOf(min) : min + "–" + max);
    }

    @Override
    public String toString() {
        return min + "-" + max;
    }
}
