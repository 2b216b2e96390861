package minesweeper.scan.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/** Evenly spaced lines in a profile, from the first to the last. The score grows with their number and clarity. */
record Comb(int first, int last, int gaps, float score) {
    private static final int FEWEST_GAPS = 2;

    /** What a line must stand out by to add to the score. */
    private static final float TOLL = 0.2f;

    double pitch() {
        return (last - first) / (double) gaps;
    }

    /** Finds the best comb for each whole pitch in a range, among those that reach into a range of places. */
    static List<Comb> find(float[] profile, int leastPitch, int mostPitch, int from, int to) {
        float[] sums = new float[profile.length + 1];
        for (int place = 0; place < profile.length; place++) {
            sums[place + 1] = sums[place] + profile[place];
        }
        int[] teeth = IntStream.range(0, profile.length)
                .filter(place -> profile[place] > TOLL)
                .toArray();
        @Nullable Comb[] ending = new @Nullable Comb[profile.length];
        List<Comb> found = new ArrayList<>();
        for (int pitch = leastPitch; pitch <= mostPitch; pitch++) {
            Comb best = null;
            for (int place : teeth) {
                Comb comb = endingAt(place, pitch, profile, sums, ending);
                ending[place] = comb;
                if (comb != null
                        && comb.gaps >= FEWEST_GAPS
                        && comb.first <= to
                        && place >= from
                        && (best == null || comb.score > best.score)) {
                    best = comb;
                }
            }
            if (best != null) {
                found.add(best);
            }
        }
        return found;
    }

    /** A pitch need not be whole, so each gap may be one pixel wider. */
    private static @Nullable Comb endingAt(
            int place, int pitch, float[] profile, float[] sums, @Nullable Comb[] ending) {
        Comb best = null;
        for (int previous = place - pitch; previous >= Math.max(place - pitch - 1, 0); previous--) {
            if (profile[previous] <= TOLL) {
                continue;
            }
            int from = previous + pitch / 4 + 1;
            int to = place - pitch / 4;
            float gain = Math.min(profile[place], profile[previous]) - (sums[to] - sums[from]) / (to - from) - TOLL;
            Comb before = ending[previous];
            float score = before == null ? gain : before.score + gain;
            if (score > (best == null ? 0 : best.score)) {
                best = before == null
                        ? new Comb(previous, place, 1, score)
                        : new Comb(before.first, place, before.gaps + 1, score);
            }
        }
        return best;
    }
}
