package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Snapshot;
import minesweeper.ui.board.extensions.Skins;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;

class SkinTest {
    private static final int SIDE = 32;
    private static final List<Boolean> LIGHT_AND_DARK = List.of(false, true);

    @Test
    void modernNumbersHaveAContrastOfAtLeast4Point5InLightAndDark() {
        for (boolean dark : LIGHT_AND_DARK) {
            for (int number = 1; number <= 12; number++) {
                List<RGB> colours = byArea(draw("modern", dark, Tile.open(number), 200), 8);
                double contrast = contrast(colours.get(0), colours.get(1));
                assertTrue(contrast >= 4.5, number + (dark ? " in dark: " : " in light: ") + contrast);
            }
        }
    }

    @Test
    void noTwoTilesThatMeanDifferentThingsLookTheSame() {
        for (Look look : looks()) {
            // A pushed cell is meant to look like an empty one.
            List<Tile> tiles =
                    Stream.of(Tile.values()).filter(tile -> tile != Tile.PUSHED).toList();
            long pictures = tiles.stream()
                    .map(tile -> ByteBuffer.wrap(draw(look, tile, 100).data))
                    .distinct()
                    .count();
            assertEquals(tiles.size(), pictures, look.toString());
        }
    }

    @Test
    void tilesHaveTheScreensPixelsAtEveryZoom() {
        for (Look look : looks()) {
            for (Tile tile : Tile.values()) {
                for (int zoom : new int[] {100, 150, 200}) {
                    ImageData picture = draw(look, tile, zoom);
                    int side = SIDE * zoom / 100;
                    assertEquals(List.of(side, side), List.of(picture.width, picture.height), tile + " at " + zoom);
                }
            }
        }
    }

    /** Blended pixels line the edges. In a redrawn tile their number grows with the zoom, in a stretched one with its square. */
    @Test
    void tilesAreDrawnAfreshAtEachZoomAndNotStretched() {
        for (Look look : looks()) {
            for (int number = 1; number <= 8; number++) {
                int plain = blendedPixels(draw(look, Tile.open(number), 100), 4);
                for (int zoom : new int[] {150, 200}) {
                    double scale = zoom / 100.0;
                    double growth = (double) blendedPixels(draw(look, Tile.open(number), zoom), 4 * zoom / 100) / plain;
                    assertTrue(
                            growth < (scale + scale * scale) / 2, look + " " + number + " at " + zoom + ": " + growth);
                }
            }
        }
    }

    private static List<Look> looks() {
        return Stream.of("classic", "modern")
                .flatMap(skin -> LIGHT_AND_DARK.stream().map(dark -> new Look(Skins.get(skin), dark)))
                .toList();
    }

    private static ImageData draw(String skin, boolean dark, Tile tile, int zoom) {
        return draw(new Look(Skins.get(skin), dark), tile, zoom);
    }

    private static ImageData draw(Look look, Tile tile, int zoom) {
        return Snapshot.tile(Display.getCurrent(), look, tile, SIDE, zoom);
    }

    private static List<RGB> pixels(ImageData picture, int margin) {
        List<RGB> pixels = new ArrayList<>();
        for (int y = margin; y < picture.height - margin; y++) {
            for (int x = margin; x < picture.width - margin; x++) {
                pixels.add(picture.palette.getRGB(picture.getPixel(x, y)));
            }
        }
        return pixels;
    }

    /** Returns the colours inside a margin, the commonest first: for a number, its ground and then its ink. */
    private static List<RGB> byArea(ImageData picture, int margin) {
        Map<RGB, Long> areas = pixels(picture, margin).stream()
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        return areas.keySet().stream()
                .sorted(Comparator.comparing(areas::get).reversed())
                .toList();
    }

    private static int blendedPixels(ImageData picture, int margin) {
        List<RGB> pure = byArea(picture, margin).subList(0, 2);
        return (int) pixels(picture, margin).stream()
                .filter(pixel -> !pure.contains(pixel))
                .count();
    }

    /** The ratio that WCAG 2 defines. */
    private static double contrast(RGB one, RGB other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(RGB colour) {
        return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
