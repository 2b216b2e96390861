package minesweeper.scan.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The connected parts of a mask. Pixels that touch at a corner are connected. */
public final class Blobs {
    /** One part: the box around it, and its pixels as indices into the mask. */
    public record Blob(Box box, int[] pixels) {}

    private Blobs() {}

    public static List<Blob> of(boolean[] mask, int width) {
        int height = mask.length / width;
        boolean[] left = mask.clone();
        int[] queue = new int[mask.length];
        List<Blob> blobs = new ArrayList<>();
        for (int start = 0; start < left.length; start++) {
            if (left[start]) {
                int[] pixels = Arrays.copyOf(queue, flood(left, width, height, start, queue));
                blobs.add(new Blob(around(pixels, width), pixels));
            }
        }
        return blobs;
    }

    private static int flood(boolean[] left, int width, int height, int start, int[] queue) {
        left[start] = false;
        queue[0] = start;
        int count = 1;
        for (int next = 0; next < count; next++) {
            int y = queue[next] / width;
            int x = queue[next] - y * width;
            for (int row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
                for (int at = row * width + Math.max(x - 1, 0); at <= row * width + Math.min(x + 1, width - 1); at++) {
                    if (left[at]) {
                        left[at] = false;
                        queue[count++] = at;
                    }
                }
            }
        }
        return count;
    }

    private static Box around(int[] pixels, int width) {
        int left = width;
        int right = 0;
        int last = 0;
        for (int pixel : pixels) {
            left = Math.min(left, pixel % width);
            right = Math.max(right, pixel % width);
            last = Math.max(last, pixel);
        }
        return new Box(left, pixels[0] / width, right + 1, last / width + 1);
    }
}
