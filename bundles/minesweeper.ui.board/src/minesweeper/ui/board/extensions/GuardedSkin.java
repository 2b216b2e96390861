package minesweeper.ui.board.extensions;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import minesweeper.engine.Shape;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.Skin;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.skins.ClassicSkin;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;

/** A contributed skin. At its first failure it is reported, and Classic takes over. */
final class GuardedSkin implements Skin {
    private final Contribution source;
    private Skin skin;

    GuardedSkin(Contribution source) {
        this.source = source;
        skin = source.create(Skin.class).orElseGet(ClassicSkin::new);
    }

    @Override
    public void drawTile(GC gc, Tile tile, int size, boolean dark) {
        draw(current -> current.drawTile(gc, tile, size, dark));
    }

    @Override
    public void drawTile(GC gc, Tile tile, Outline outline, boolean dark) {
        draw(current -> current.drawTile(gc, tile, outline, dark));
    }

    @Override
    public RGB panelColor(boolean dark) {
        return colour("panelColor", current -> current.panelColor(dark));
    }

    @Override
    public RGB groundColor(boolean dark) {
        return colour("groundColor", current -> current.groundColor(dark));
    }

    @Override
    public void drawFace(GC gc, Face face, boolean pushed, int size, boolean dark) {
        draw(current -> current.drawFace(gc, face, pushed, size, dark));
    }

    @Override
    public void drawCounter(GC gc, String digits, int width, int height, boolean dark) {
        draw(current -> current.drawCounter(gc, digits, width, height, dark));
    }

    @Override
    public void drawClock(GC gc, String digits, String decimals, int width, int height, boolean dark) {
        draw(current -> current.drawClock(gc, digits, decimals, width, height, dark));
    }

    @Override
    public void drawFrame(GC gc, Rectangle frame, Rectangle header, Rectangle cells, boolean dark) {
        draw(current -> current.drawFrame(gc, frame, header, cells, dark));
    }

    boolean knows(Shape shape) {
        return source.knows(shape);
    }

    private RGB colour(String name, Function<Skin, RGB> call) {
        try {
            return Objects.requireNonNull(call.apply(skin), name);
        } catch (RuntimeException | LinkageError e) {
            return call.apply(giveUp(e));
        }
    }

    private void draw(Consumer<Skin> call) {
        try {
            call.accept(skin);
        } catch (RuntimeException | LinkageError e) {
            call.accept(giveUp(e));
        }
    }

    private Skin giveUp(Throwable fault) {
        skin = new ClassicSkin();
        source.report(fault);
        return skin;
    }

    Skin current() {
        return skin;
    }
}
