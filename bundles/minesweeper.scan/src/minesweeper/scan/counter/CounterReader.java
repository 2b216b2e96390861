package minesweeper.scan.counter;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import minesweeper.scan.grid.CellGrid;
import minesweeper.scan.picture.Box;
import minesweeper.scan.picture.Picture;

/** Finds and reads the mine counter, which is above the left part of the board. The clock is above the right. */
public final class CounterReader {
    private static final IntUnaryOperator RED = rgb -> (rgb >> 16) - Math.max(rgb >> 8 & 255, rgb & 255);
    private static final IntUnaryOperator LIGHT = Picture::grey;
    private static final IntUnaryOperator DARK = rgb -> 255 - Picture.grey(rgb);

    private static final double CLEAR = 0.25;

    /** Digits that are not red may be ordinary print. */
    private static final double VERY_CLEAR = 0.6;

    private static final int LEAST_HEIGHT = 9;

    private CounterReader() {}

    public static OptionalInt read(Picture picture, CellGrid grid) {
        // Headers differ in height, and a larger area may hold something that outshines the counter.
        for (double rows : new double[] {3, 4.5}) {
            Box area = new Box(
                            grid.columns().pixel(-0.5),
                            grid.rows().pixel(-rows),
                            grid.columns().pixel(Math.min(8, grid.width() / 2.0)),
                            grid.rows().pixel(0))
                    .within(picture.bounds());
            if (area.height() < LEAST_HEIGHT || area.width() < LEAST_HEIGHT) {
                break;
            }
            for (IntUnaryOperator glow : List.of(RED, LIGHT, DARK)) {
                OptionalInt found =
                        read(new Lamps(picture, area, glow), grid.rows().pitch(), glow == RED);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return OptionalInt.empty();
    }

    private static OptionalInt read(Lamps lamps, double pitch, boolean red) {
        // A 1 leaves most of its place dark, so the gap before it is wide.
        return lamps.runs((int) Math.round(0.9 * pitch), (int) Math.ceil(0.15 * pitch)).stream()
                .filter(run -> run.height() >= Math.max(LEAST_HEIGHT, 0.5 * pitch) && run.height() <= 2.5 * pitch)
                .flatMap(run -> Display.read(lamps, run).stream())
                .filter(display -> display.clarity() >= (red ? CLEAR : VERY_CLEAR)
                        && display.text().length() >= (red ? 2 : 3))
                .mapToInt(Display::value)
                .findFirst();
    }
}
