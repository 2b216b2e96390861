package minesweeper.scan.counter;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import minesweeper.scan.picture.Blobs;
import minesweeper.scan.picture.Box;
import minesweeper.scan.picture.Picture;

/** The lit pixels of a part of a picture, by one idea of what is lit. */
final class Lamps {
    private static final int LEAST_CONTRAST = 60;

    private final int width;
    private final int height;
    private final boolean[] lit;

    /** A pixel is lit if it glows nearer to the brightest of the area than to its ground. Unlit segments glow less. */
    Lamps(Picture picture, Box area, IntUnaryOperator glow) {
        width = area.width();
        height = area.height();
        int[] glows = new int[area.area()];
        for (int at = 0; at < glows.length; at++) {
            glows[at] = glow.applyAsInt(picture.rgb(area.left() + at % width, area.top() + at / width));
        }
        int[] sorted = glows.clone();
        Arrays.sort(sorted);
        int ground = sorted[sorted.length / 2];
        int brightest = sorted[sorted.length - 1 - sorted.length / 500];
        lit = new boolean[glows.length];
        for (int at = 0; at < glows.length && brightest - ground >= LEAST_CONTRAST; at++) {
            lit[at] = glows[at] > ground + 0.58 * (brightest - ground);
        }
    }

    /** Returns the boxes around runs of lit shapes, joined across gaps of the given size, from left to right. */
    List<Box> runs(int gapAcross, int gapDown) {
        boolean[] smeared = new boolean[lit.length];
        for (int at = 0; at < lit.length; at++) {
            for (int y = at / width; lit[at] && y <= Math.min(at / width + gapDown, height - 1); y++) {
                Arrays.fill(
                        smeared, y * width + at % width, y * width + Math.min(at % width + gapAcross + 1, width), true);
            }
        }
        return Blobs.of(smeared, width).stream()
                .map(this::litPart)
                .sorted(Comparator.comparingInt(Box::left))
                .toList();
    }

    private Box litPart(Blobs.Blob blob) {
        return Arrays.stream(blob.pixels())
                .filter(at -> lit[at])
                .mapToObj(at -> new Box(at % width, at / width, at % width + 1, at / width + 1))
                .reduce(Box::union)
                .orElse(blob.box());
    }

    /** Returns the share of a rectangle that is lit. */
    double share(double left, double top, double right, double bottom) {
        int count = 0;
        for (int sample = 0; sample < 25; sample++) {
            int x = (int) Math.floor(left + (right - left) * (sample % 5 + 0.5) / 5);
            int y = (int) Math.floor(top + (bottom - top) * (sample / 5 + 0.5) / 5);
            count += x >= 0 && x < width && y >= 0 && y < height && lit[y * width + x] ? 1 : 0;
        }
        return count / 25.0;
    }
}
