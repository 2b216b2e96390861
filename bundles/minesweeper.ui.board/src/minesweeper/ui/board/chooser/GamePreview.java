package minesweeper.ui.board.chooser;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Level;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Snapshot;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.games.SampleGames;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.UiTimer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A board of the chosen kind after its first click, dealt by the real dealer and drawn in the player's skin. */
final class GamePreview extends Canvas {
    private static final int LARGEST_CELL = 22;
    private static final int SMALLEST_CELL = 8;
    private static final int MARGIN = 8;

    /** A safe start may open an area too, but is told apart by a board on which it does not. */
    private static final int TRIES_FOR_A_NUMBER = 12;

    /** While a size is being typed, no board is dealt for each of its digits. */
    private static final int TYPING_PAUSE_MS = 120;

    private final Look look;
    private final LatestJob job;
    private final UiTimer pause;
    private final Map<Tile, Image> images = new EnumMap<>(Tile.class);
    private Level level = new Level(BoardSize.BEGINNER, Dealing.GIVEN);
    private Tiles tiles = Tiles.covered(BoardSize.BEGINNER);
    private int side;

    GamePreview(Composite parent, Services services) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        look = Look.preferred(services.settings());
        job = services.jobs().latest(this);
        pause = new UiTimer(getDisplay(), this::deal);
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.Dispose, event -> {
            pause.cancel();
            dropImages();
        });
    }

    void show(BoardSize size, Dealing dealing) {
        Level wanted = new Level(size, dealing.with(Guesses.REAL));
        if (!wanted.equals(level)) {
            level = wanted;
            job.cancel();
            setTiles(Tiles.covered(size));
            pause.start(TYPING_PAUSE_MS);
        }
    }

    private void deal() {
        Level wanted = level;
        job.run(cancelled -> afterFirstClick(wanted, cancelled), this::setTiles);
    }

    private static Tiles afterFirstClick(Level level, BooleanSupplier cancelled) {
        BoardSize size = level.size();
        int first = size.height() / 2 * size.width() + size.width() / 2;
        int tries = level.dealing().equals(Dealing.SAFE) ? TRIES_FOR_A_NUMBER : 1;
        for (int seed = 1; seed <= tries && !cancelled.getAsBoolean(); seed++) {
            if (Dealers.deal(level, Wishes.NONE, first, seed, cancelled) instanceof Deal.Dealt dealt
                    && (seed == tries || !dealt.minefield().isZero(first))) {
                return Tiles.of(SampleGames.afterOneClick(dealt.minefield(), first));
            }
        }
        return Tiles.covered(size);
    }

    private void setTiles(Tiles newTiles) {
        tiles = newTiles;
        redraw();
    }

    /** Of a board too large for the room, the middle is drawn, and runs out over the edges. */
    private void paint(GC gc) {
        Point room = getSize();
        gc.setBackground(look.stripe());
        gc.fillRectangle(0, 0, room.x, room.y);
        BoardSize size = tiles.size();
        int fitting = Math.min((room.x - 2 * MARGIN) / size.width(), (room.y - 2 * MARGIN) / size.height());
        int cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting));
        if (cell != side) {
            dropImages();
            side = cell;
        }
        int left = (room.x - size.width() * cell) / 2;
        int top = (room.y - size.height() * cell) / 2;
        for (int y = Math.max(0, -top / cell); y < size.height() && top + y * cell < room.y; y++) {
            for (int x = Math.max(0, -left / cell); x < size.width() && left + x * cell < room.x; x++) {
                gc.drawImage(image(tiles.at(y * size.width() + x)), left + x * cell, top + y * cell);
            }
        }
    }

    private Image image(Tile tile) {
        int cell = side;
        ImageDataProvider pixels = zoom -> Snapshot.tile(getDisplay(), look, tile, cell, zoom);
        return images.computeIfAbsent(tile, any -> new Image(getDisplay(), pixels));
    }

    private void dropImages() {
        images.values().forEach(Image::dispose);
        images.clear();
    }
}
