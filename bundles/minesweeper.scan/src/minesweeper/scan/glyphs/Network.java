package minesweeper.scan.glyphs;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/**
 * A small neural network that gives each {@link Glyph} its chance. {@code releng/train-glyphs} fits its weights to cells
 * that our own code draws.
 *
 * @param layers for each layer and each of its inputs, the weights to its outputs; a last row holds the biases
 */
public record Network(float[][][] layers) {
    /** The widths of the layers, from the inputs to the chances. */
    public static final List<Integer> WIDTHS = List.of(Figure.INPUTS, 160, 64, Glyph.values().length);

    /** In the file, a weight is a 16-bit multiple of this. */
    public static final float UNIT = 1f / 4096;

    private static final class Shipped {
        static final Network NETWORK = load();
    }

    static Network shipped() {
        return Shipped.NETWORK;
    }

    /** Returns a network of the right shape, with all weights 0. */
    public static Network empty() {
        float[][][] layers = new float[WIDTHS.size() - 1][][];
        for (int layer = 0; layer < layers.length; layer++) {
            layers[layer] = new float[WIDTHS.get(layer) + 1][WIDTHS.get(layer + 1)];
        }
        return new Network(layers);
    }

    private static Network load() {
        try (InputStream file = Objects.requireNonNull(Network.class.getResourceAsStream("weights.bin"))) {
            ByteBuffer weights = ByteBuffer.wrap(file.readAllBytes());
            Network network = empty();
            for (float[][] layer : network.layers) {
                for (float[] row : layer) {
                    for (int output = 0; output < row.length; output++) {
                        row[output] = weights.getShort() * UNIT;
                    }
                }
            }
            return network;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    float[] chances(float[] inputs) {
        return activations(inputs)[layers.length];
    }

    /** Returns the inputs, the outputs of each inner layer, and the chances. */
    public float[][] activations(float[] inputs) {
        float[][] values = new float[layers.length + 1][];
        values[0] = inputs;
        for (int layer = 0; layer < layers.length; layer++) {
            float[] in = values[layer];
            float[] out = layers[layer][in.length].clone();
            for (int input = 0; input < in.length; input++) {
                addScaled(out, layers[layer][input], in[input]);
            }
            for (int output = 0; output < out.length && layer < layers.length - 1; output++) {
                out[output] = Math.max(0, out[output]);
            }
            values[layer + 1] = out;
        }
        softmax(values[layers.length]);
        return values;
    }

    /** Adds a multiple of one array to another. */
    public static void addScaled(float[] sum, float[] values, float factor) {
        if (factor != 0) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] += factor * values[i];
            }
        }
    }

    private static void softmax(float[] values) {
        float most = values[0];
        for (float value : values) {
            most = Math.max(most, value);
        }
        float total = 0;
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) Math.exp(values[i] - most);
            total += values[i];
        }
        for (int i = 0; i < values.length; i++) {
            values[i] /= total;
        }
    }
}
