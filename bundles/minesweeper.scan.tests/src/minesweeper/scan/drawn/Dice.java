package minesweeper.scan.drawn;

import java.awt.Color;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded chance, in the forms that drawing needs. */
public final class Dice {
    private final Random random;

    public Dice(long seed) {
        // Seeds that are near each other would start alike.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    public boolean chance(double share) {
        return random.nextDouble() < share;
    }

    public double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public long seed() {
        return random.nextLong();
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    Color colour(double leastLight, double mostLight, double mostSaturation) {
        return Color.getHSBColor(
                random.nextFloat(), (float) between(0, mostSaturation), (float) between(leastLight, mostLight));
    }

    Color near(int rgb, int spread) {
        return shifted(
                new Color(rgb),
                below(2 * spread + 1) - spread,
                below(2 * spread + 1) - spread,
                below(2 * spread + 1) - spread);
    }

    static Color lighter(Color colour, int by) {
        return shifted(colour, by, by, by);
    }

    private static Color shifted(Color colour, int red, int green, int blue) {
        return new Color(
                clamp(colour.getRed() + red), clamp(colour.getGreen() + green), clamp(colour.getBlue() + blue));
    }

    private static int clamp(int channel) {
        return Math.max(0, Math.min(255, channel));
    }
}
