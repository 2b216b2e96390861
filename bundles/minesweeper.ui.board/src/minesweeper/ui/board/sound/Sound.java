package minesweeper.ui.board.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** The game's sounds, each a wave as a function of time. */
public enum Sound {
    OPEN(0.06),
    FLAG(0.11),
    WIN(0.9),
    EXPLODE(0.8),
    /** One of the last ten seconds of a time limit. */
    TICK(0.09);

    static final int SAMPLE_RATE = 44_100;

    private static final double FADE_SECONDS = 0.004;
    private static final double[] MAJOR_CHORD = {523.25, 659.25, 783.99, 1046.5};

    private final double seconds;

    Sound(double seconds) {
        this.seconds = seconds;
    }

    /** Returns 16-bit little-endian samples of one channel. */
    byte[] samples() {
        DoubleUnaryOperator wave = wave();
        int count = (int) (seconds * SAMPLE_RATE);
        ByteBuffer samples = ByteBuffer.allocate(2 * count).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            double time = (double) i / SAMPLE_RATE;
            // A wave that starts or stops abruptly is heard as a crack.
            double fade = Math.min(1, Math.min(time, seconds - time) / FADE_SECONDS);
            samples.putShort((short) (Short.MAX_VALUE * fade * Math.tanh(wave.applyAsDouble(time))));
        }
        return samples.array();
    }

    private DoubleUnaryOperator wave() {
        return switch (this) {
            case OPEN -> time -> 0.25 * note(time, 720, 70);
            case FLAG -> time -> 0.2 * (note(time, 880, 60) + note(time - 0.04, 1320, 50));
            case TICK -> time -> 0.3 * note(time, 1568, 45);
            case WIN -> Sound::arpeggio;
            case EXPLODE -> rumble();
        };
    }

    private static double note(double time, double hertz, double decay) {
        return time < 0 ? 0 : Math.sin(2 * Math.PI * hertz * time) * Math.exp(-decay * time);
    }

    private static double arpeggio(double time) {
        double sum = 0;
        for (int i = 0; i < MAJOR_CHORD.length; i++) {
            sum += 0.2 * note(time - 0.1 * i, MAJOR_CHORD[i], 6);
        }
        return sum;
    }

    /** Noise with its high part filtered away, over a low thump. */
    private static DoubleUnaryOperator rumble() {
        SplittableRandom noise = new SplittableRandom(1);
        double[] level = {0};
        return time -> {
            level[0] += 0.05 * (noise.nextDouble(-1, 1) - level[0]);
            return 3 * level[0] * Math.exp(-6 * time) + 0.4 * note(time, 55, 7);
        };
    }
}
