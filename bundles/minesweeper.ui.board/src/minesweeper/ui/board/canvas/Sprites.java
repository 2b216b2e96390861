package minesweeper.ui.board.canvas;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.widgets.Control;

/** Vector artwork, drawn once for each size and screen zoom, and freed with its control. */
public final class Sprites {
    private final Control owner;
    private final Map<Object, Image> images = new HashMap<>();

    public Sprites(Control owner) {
        this.owner = owner;
        owner.addDisposeListener(event -> clear());
    }

    public Image get(Object key, int size, Consumer<GC> artwork) {
        return images.computeIfAbsent(key, missing -> {
            // A fault in somebody's skin is logged, and must not take the board down with it.
            ImageGcDrawer drawer = (gc, width, height) -> SafeRunner.run(() -> artwork.accept(gc));
            return new Image(owner.getDisplay(), drawer, size, size);
        });
    }

    public void clear() {
        images.values().forEach(Image::dispose);
        images.clear();
    }
}
