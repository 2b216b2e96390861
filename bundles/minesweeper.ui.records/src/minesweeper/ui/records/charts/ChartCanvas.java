package minesweeper.ui.records.charts;

import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import minesweeper.ui.records.Palette;
import minesweeper.ui.records.charts.Plot.Hit;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Shows a chart, names the dot or bar under the pointer, and opens its game on a click. */
final class ChartCanvas extends Canvas {
    private @Nullable Chart chart;
    private @Nullable Plot plot;
    private @Nullable Image picture;
    private @Nullable Palette paintedWith;
    private Optional<Hit> hit = Optional.empty();

    ChartCanvas(Composite parent, Supplier<Palette> colours, LongConsumer openGame) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        addListener(SWT.Paint, event -> paint(event.gc, colours.get()));
        addListener(SWT.Resize, event -> forgetPicture());
        addListener(SWT.Dispose, event -> forgetPicture());
        addListener(SWT.MouseMove, event -> {
            Plot shown = plot;
            point(shown == null ? Optional.empty() : shown.hit(event.x, event.y));
        });
        addListener(SWT.MouseExit, event -> point(Optional.empty()));
        addListener(
                SWT.MouseUp,
                event -> hit.filter(any -> event.button == 1)
                        .ifPresent(found -> found.game().ifPresent(openGame)));
    }

    void show(Chart newChart) {
        chart = newChart;
        forgetPicture();
        redraw();
    }

    private void point(Optional<Hit> newHit) {
        if (!newHit.equals(hit)) {
            hit = newHit;
            setToolTipText(
                    hit.map(Hit::tip).map(LegacyActionTools::escapeMnemonics).orElse(""));
            boolean opens = hit.filter(found -> found.game().isPresent()).isPresent();
            setCursor(opens ? getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
            redraw();
        }
    }

    private void paint(GC gc, Palette palette) {
        Chart shown = chart;
        if (shown == null) {
            return;
        }
        if (!palette.equals(paintedWith)) {
            forgetPicture();
            paintedWith = palette;
        }
        Plot known = plot;
        Plot laidOut = known == null ? new Plot(shown, getSize(), gc) : known;
        plot = laidOut;
        // Only the cloud of dots is cached, since it is slow. Cached text would be blurred on a dense screen.
        if (picture == null) {
            picture = new Image(
                    getDisplay(),
                    (onto, width, height) -> {
                        onto.setBackground(palette.background());
                        onto.fillRectangle(0, 0, width, height);
                        laidOut.paintBackdrop(onto, palette);
                    },
                    getSize().x,
                    getSize().y);
        }
        gc.drawImage(picture, 0, 0);
        laidOut.paint(gc, palette);
        hit.map(Hit::bounds).ifPresent(bounds -> {
            int corner = shown.bars().isEmpty() ? bounds.width : 0;
            gc.setAntialias(SWT.ON);
            gc.setLineWidth(2);
            gc.setForeground(palette.text());
            gc.drawRoundRectangle(bounds.x, bounds.y, bounds.width, bounds.height, corner, corner);
        });
    }

    private void forgetPicture() {
        Image old = picture;
        if (old != null) {
            old.dispose();
        }
        picture = null;
        plot = null;
        hit = Optional.empty();
    }
}
