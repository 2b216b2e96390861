package minesweeper.ui.board.canvas;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** Vector artwork, drawn once for each size and screen zoom, and freed with its control. */
public final class Sprites {
    private final Control owner;
    private final Map<Object, Sprite> sprites = new HashMap<>();

    public Sprites(Control owner) {
        this.owner = owner;
        Shell shell = owner.getShell();
        Listener zoomChanged = event -> clear();
        shell.addListener(SWT.ZoomChanged, zoomChanged);
        owner.addDisposeListener(event -> {
            shell.removeListener(SWT.ZoomChanged, zoomChanged);
            clear();
        });
    }

    public Sprite get(Object key, int size, Consumer<GC> artwork) {
        return sprites.computeIfAbsent(key, missing -> new Sprite(owner.getDisplay(), guarded(artwork), size));
    }

    /** Returns a picture for {@link Sprite#paintAt}, which is transparent wherever the artwork draws nothing. */
    public Sprite cutOut(Object key, Point size, Consumer<GC> artwork) {
        return sprites.computeIfAbsent(key, missing -> {
            Device device = owner.getDisplay();
            return new Sprite(
                    device,
                    zoom -> Sprite.cutOut(device, guarded(artwork), size, zoom).imageWithAlpha());
        });
    }

    /** A fault in somebody's skin is logged, and must not take the board down with it. */
    private static Consumer<GC> guarded(Consumer<GC> artwork) {
        return gc -> SafeRunner.run(() -> artwork.accept(gc));
    }

    public void clear() {
        sprites.values().forEach(Sprite::dispose);
        sprites.clear();
    }
}
