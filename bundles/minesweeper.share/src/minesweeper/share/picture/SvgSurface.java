package minesweeper.share.picture;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.function.Consumer;
import minesweeper.art.Box;
import minesweeper.art.Curve;
import minesweeper.art.Surface;

/** Writes the art as elements of SVG, for a page that is sharp at any size. */
public final class SvgSurface implements Surface {
    private final StringBuilder elements = new StringBuilder();

    /** Returns the elements that some art comes to, without an {@code svg} around them. */
    public static String of(Consumer<Surface> art) {
        SvgSurface surface = new SvgSurface();
        art.accept(surface);
        return surface.elements.toString();
    }

    private SvgSurface() {}

    @Override
    public void fill(int rgb, Box box) {
        write("<path fill='#%06x' d='M%d %dh%dv%dH%dz'/>", rgb, box.x(), box.y(), box.width(), box.height(), box.x());
    }

    @Override
    public void fill(int rgb, Curve curve) {
        write("<path fill='#%06x' d='%s'/>", rgb, path(curve));
    }

    @Override
    public void stroke(int rgb, float width, Curve curve) {
        write(
                "<path fill='none' stroke='#%06x' stroke-width='%s' stroke-linecap='round' stroke-linejoin='round' d='%s'/>",
                rgb, number(width), path(curve));
    }

    private void write(String element, Object... values) {
        elements.append(String.format(Locale.ROOT, element, values));
    }

    private static String path(Curve curve) {
        StringBuilder path = new StringBuilder();
        for (Curve.Step step : curve.steps()) {
            path.append(step.command());
            for (int i = 0; i < step.at().length; i++) {
                path.append(i == 0 ? "" : " ").append(number(step.at()[i]));
            }
        }
        return path.toString();
    }

    private static String number(float value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
