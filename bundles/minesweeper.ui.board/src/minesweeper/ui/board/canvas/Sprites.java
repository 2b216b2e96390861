package minesweeper.ui.board.canvas;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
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
        return sprites.computeIfAbsent(key, missing -> {
            // A fault in somebody's skin is logged, and must not take the board down with it.
            Consumer<GC> guarded = gc -> SafeRunner.run(() -> artwork.accept(gc));
            return new Sprite(owner.getDisplay(), guarded, size);
        });
    }

    public void clear() {
        sprites.values().forEach(Sprite::dispose);
        sprites.clear();
    }
}
