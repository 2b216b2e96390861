package minesweeper.scan.grid;

/** The columns or the rows of a grid: where the first starts, how far they are apart, and how many there are. */
public record Axis(double start, double pitch, int count) {
    /** The share of a cell that may be cut off by the picture's edge. */
    private static final double CUT = 0.25;

    /** Returns where a cell starts. */
    public double at(double index) {
        return start + index * pitch;
    }

    /** Returns the nearest pixel to {@link #at}. */
    public int pixel(double index) {
        return (int) Math.round(at(index));
    }

    /** Returns some of these cells, or more. */
    public Axis part(int from, int to) {
        return new Axis(at(from), pitch, to - from);
    }

    /** Fits a pitch, to a fraction of a pixel, to the lines between two places, and lays it over the whole profile. */
    static Axis fit(float[] profile, int first, int last, double roughPitch) {
        int from = Math.max(0, first - (int) (roughPitch / 4));
        int to = Math.min(profile.length, last + (int) (roughPitch / 4) + 1);
        double gaps = Math.max(1, (last - first) / roughPitch);
        double pitch = roughPitch;
        double loudest = -1;
        for (int step = -40; step <= 40; step++) {
            double tried = roughPitch * (1 + step * 0.008 / gaps);
            double loudness = loudness(profile, from, to, tried);
            if (loudness > loudest) {
                loudest = loudness;
                pitch = tried;
            }
        }
        double line = middleOfLines(profile, from, to, pitch);
        double start = line - Math.floor(line / pitch + CUT) * pitch;
        return new Axis(start, pitch, (int) ((profile.length - start) / pitch + CUT));
    }

    /** Returns the power of a pitch and its first overtones. */
    private static double loudness(float[] profile, int from, int to, double pitch) {
        double total = 0;
        for (int overtone = 1; overtone <= Math.min(8, pitch / 3); overtone++) {
            // Goertzel's recurrence.
            double factor = 2 * Math.cos(2 * Math.PI * overtone / pitch);
            double last = 0;
            double beforeLast = 0;
            for (int place = from; place < to; place++) {
                double next = profile[place] + factor * last - beforeLast;
                beforeLast = last;
                last = next;
            }
            total += last * last + beforeLast * beforeLast - factor * last * beforeLast;
        }
        return total;
    }

    /** A bevel or a gap makes several edges between two cells. Returns the middle of those that most cells have. */
    private static double middleOfLines(float[] profile, int from, int to, double pitch) {
        int bins = (int) Math.ceil(2 * pitch);
        double[] folded = new double[bins];
        int peak = 0;
        for (int bin = 0; bin < bins; bin++) {
            int count = 0;
            for (double place = from + bin * pitch / bins; place < to; place += pitch) {
                folded[bin] += profile[(int) place];
                count++;
            }
            folded[bin] /= Math.max(count, 1);
            peak = folded[bin] > folded[peak] ? bin : peak;
        }
        double weights = 1e-9;
        double moment = 0;
        for (int offset = -bins / 4; offset <= bins / 4; offset++) {
            double weight = Math.max(0, folded[Math.floorMod(peak + offset, bins)] - folded[peak] * 0.45);
            weights += weight;
            moment += weight * offset;
        }
        return from + (peak + moment / weights + 0.5) * pitch / bins;
    }
}
