package minesweeper.engine.deal;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.Minefield;
import minesweeper.engine.text.Texts;

/**
 * Asks another dealer until a board's 3BV is in a range. The seed fixes the boards that are tried, and the first that
 * fits is dealt. The clock decides only when to give up, since nothing else bounds what a plug-in's dealer costs.
 */
record RangeDealer(Dealer dealer, BbbvRange range, LongSupplier nanoTime) implements Dealer {
    /** Leaves room within five seconds for starting Java and for the last try. */
    private static final long PATIENCE = TimeUnit.MILLISECONDS.toNanos(3000);

    private static final Texts TEXTS = Texts.of(RangeDealer.class);

    @Override
    public Deal deal(BoardSize size, int firstCell, long seed, BooleanSupplier cancelled) {
        Optional<String> impossible = range.whyImpossible(size);
        if (impossible.isPresent()) {
            return new Deal.Refused(impossible.get());
        }
        long start = nanoTime.getAsLong();
        BooleanSupplier stopped = () -> cancelled.getAsBoolean() || nanoTime.getAsLong() - start > PATIENCE;
        Optional<Minefield> sifted = dealer instanceof SiftingDealer sifter
                ? sifter.sift(size, firstCell, seed, range, stopped)
                : Optional.empty();
        Deal deal = sifted.isPresent() ? new Deal.Dealt(sifted.get()) : redraw(size, firstCell, seed, stopped);
        if (cancelled.getAsBoolean()) {
            return new Deal.Cancelled();
        }
        // A search that was cut short may have passed over the seed's board, so a late find is not dealt.
        return stopped.getAsBoolean() ? new Deal.Refused(TEXTS.get("noneFound", range.min(), range.max(), size)) : deal;
    }

    private Deal redraw(BoardSize size, int firstCell, long seed, BooleanSupplier stopped) {
        SplittableRandom seeds = new SplittableRandom(seed);
        MineBits bits = new MineBits(size);
        while (!stopped.getAsBoolean()) {
            Deal deal = dealer.deal(size, firstCell, seeds.nextLong(), stopped);
            if (!(deal instanceof Deal.Dealt dealt)) {
                return deal;
            }
            bits.clear();
            for (int cell : dealt.minefield().mineCells()) {
                bits.flip(bits.spot(cell));
            }
            if (range.distance(bits.bbbv()) == 0) {
                return deal;
            }
        }
        return new Deal.Cancelled();
    }
}
