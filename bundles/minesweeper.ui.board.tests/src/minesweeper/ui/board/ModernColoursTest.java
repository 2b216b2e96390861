package minesweeper.ui.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import minesweeper.art.skins.ModernColours;
import minesweeper.art.skins.ModernPalette;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModernColoursTest {
    private static final double[] USUAL_SIGHT = {1, 0, 0, 0, 1, 0, 0, 0, 1};

    /** Protanopia, deuteranopia and tritanopia in linear RGB, after Machado, Oliveira and Fernandes. */
    private static final List<double[]> SIGHTS = List.of(
            USUAL_SIGHT,
            new double[] {0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052},
            new double[] {0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969},
            new double[] {1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304});

    private static final double[] TO_XYZ = {0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728};

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyPaletteCanBeRead(boolean dark) {
        for (ModernColours colours : ModernColours.values()) {
            ModernPalette palette = colours.palette(dark);
            boolean high = colours == ModernColours.HIGH_CONTRAST;
            assertEquals(12, Set.copyOf(palette.numbers()).size());
            palette.numbers().forEach(number -> assertContrast(high ? 7 : 4.5, number, palette.floor()));
            assertContrast(7, palette.ink(), palette.floor());
            assertContrast(4.5, palette.ink(), palette.cover());
            assertContrast(high ? 3 : 2.9, palette.flag(), palette.cover());
            assertContrast(high ? 3 : 1.6, palette.cover(), palette.floor());
            assertContrast(high ? 3 : 1.1, palette.cover(), palette.panel());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void numbersStayApartForColourBlindPlayers(boolean dark) {
        ModernPalette palette = ModernColours.COLOUR_BLIND.palette(dark);
        List<Integer> numbers = palette.numbers();
        for (double[] sight : SIGHTS) {
            for (int i = 0; i < numbers.size(); i++) {
                for (int j = 0; j < i; j++) {
                    double distance = distance(numbers.get(i), numbers.get(j), sight);
                    assertTrue(
                            distance >= (i < 4 ? 29 : i < 8 ? 22 : 14), (j + 1) + " and " + (i + 1) + ": " + distance);
                }
            }
            assertTrue(distance(palette.flag(), palette.cover(), sight) >= 40);
            assertTrue(distance(palette.floor(), palette.cover(), sight) >= 20);
        }
    }

    /** The ratio that WCAG 2 defines. */
    private static void assertContrast(double least, int one, int other) {
        double ratio = (xyz(one, USUAL_SIGHT)[1] + 0.05) / (xyz(other, USUAL_SIGHT)[1] + 0.05);
        assertTrue(
                Math.max(ratio, 1 / ratio) >= least,
                "%06X on %06X: %.2f".formatted(one, other, Math.max(ratio, 1 / ratio)));
    }

    /** In CIELAB, where about 2 can just be told apart. */
    private static double distance(int one, int other, double[] sight) {
        double[] first = xyz(one, sight);
        double[] second = xyz(other, sight);
        double[] gap = new double[3];
        Arrays.setAll(gap, i -> perceived(first[i]) - perceived(second[i]));
        return Math.hypot(116 * gap[1], Math.hypot(500 * (gap[0] - gap[1]), 200 * (gap[1] - gap[2])));
    }

    private static double perceived(double share) {
        return share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116.0;
    }

    /** As shares of white. */
    private static double[] xyz(int rgb, double[] sight) {
        double[] linear = IntStream.of(16, 8, 0)
                .mapToDouble(shift -> (rgb >> shift & 0xFF) / 255.0)
                .map(value -> value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4))
                .toArray();
        return times(TO_XYZ, times(sight, linear));
    }

    private static double[] times(double[] matrix, double[] colour) {
        return IntStream.of(0, 3, 6)
                .mapToDouble(row -> matrix[row] * colour[0] + matrix[row + 1] * colour[1] + matrix[row + 2] * colour[2])
                .map(value -> Math.max(0, Math.min(1, value)))
                .toArray();
    }
}
