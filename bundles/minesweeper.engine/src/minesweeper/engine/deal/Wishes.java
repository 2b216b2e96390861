package minesweeper.engine.deal;

import java.util.Set;
import java.util.function.LongSupplier;
import minesweeper.engine.Dealer;
import minesweeper.engine.play.PracticeReason;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a level asks of its boards, whichever dealer lays them.
 *
 * @param bbbv null for any 3BV
 */
public record Wishes(@Nullable BbbvRange bbbv) {
    public static final Wishes NONE = new Wishes(null);

    private static final String BBBV = "bbbv=";

    /**
     * Reads what {@link #encode} wrote, and passes over wishes that this release does not know.
     *
     * @throws IllegalArgumentException if a known one is spoilt
     */
    public static Wishes decode(String text) {
        BbbvRange bbbv = null;
        for (String wish : text.split(" ")) {
            if (wish.startsWith(BBBV)) {
                bbbv = BbbvRange.parse(wish.substring(BBBV.length()));
            }
        }
        return new Wishes(bbbv);
    }

    /** Returns each wish as {@code key=value}, with spaces between them. The keys are stored, so they never change. */
    public String encode() {
        return bbbv == null ? "" : BBBV + bbbv;
    }

    public boolean isEmpty() {
        return equals(NONE);
    }

    /** Returns these wishes, and the other's wherever these have none. */
    public Wishes over(Wishes other) {
        return new Wishes(bbbv == null ? other.bbbv : bbbv);
    }

    /** Returns why a game that is dealt so cannot be ranked. */
    public Set<PracticeReason> practiceReasons() {
        return bbbv == null ? Set.of() : Set.of(PracticeReason.CHOSEN_BBBV);
    }

    /** Returns a few words for the player, or nothing if there are no wishes. */
    public String label() {
        BbbvRange range = bbbv;
        return range == null ? "" : range.label();
    }

    /** Returns a dealer that deals only such boards, and may take seconds. Without wishes it is the one given. */
    public Dealer applyTo(Dealer dealer, LongSupplier nanoTime) {
        BbbvRange range = bbbv;
        return range == null ? dealer : new RangeDealer(dealer, range, nanoTime);
    }
}
