package minesweeper.ui.assist.odds;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Words;
import minesweeper.ui.assist.marks.Lettering;
import minesweeper.ui.assist.marks.Marks;
import minesweeper.ui.assist.marks.Sign;
import minesweeper.ui.board.BoardView;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.Sprite;
import minesweeper.ui.board.canvas.Sprites;
import minesweeper.ui.board.draw.Pen;
import minesweeper.ui.services.jobs.Jobs;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.UiTimer;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/** A percentage on each covered cell, or a sign where it is certain, kept up with a position that changes. */
public final class OddsLayer {
    /** The move itself is painted first. */
    private static final int AFTER_PAINT_MS = 20;

    /** Old figures stay this long so that they do not flicker, and then go so that they do not mislead. */
    private static final int STALE_MS = 200;

    // A cell's figure is its rounded percentage, or one of these.
    private static final byte UNKNOWN = -1;
    private static final byte SAFE = 101;
    private static final byte MINE = 102;

    private record Solved(Odds odds, byte[] figures) {}

    private final BoardView board;
    private final Consumer<Odds> whenSolved;
    private final Sprites squares;
    private final Sprites strips;
    private final LatestJob job;
    private final UiTimer solve;
    private final UiTimer forget;
    private byte[] figures = {};
    private int cellSize;

    public OddsLayer(BoardView board, Jobs jobs, Consumer<Odds> whenSolved) {
        this.board = board;
        this.whenSolved = whenSolved;
        Control canvas = board.control();
        squares = new Sprites(canvas);
        strips = new Sprites(canvas);
        job = jobs.latest(canvas);
        solve = new UiTimer(canvas.getDisplay(), this::solve);
        forget = new UiTimer(canvas.getDisplay(), () -> show(new byte[0]));
    }

    public void positionChanged() {
        job.cancel();
        solve.start(AFTER_PAINT_MS);
        forget.start(STALE_MS);
    }

    public void dispose() {
        job.cancel();
        solve.cancel();
        forget.cancel();
        clearSprites();
    }

    private void solve() {
        Position position = board.position();
        job.run(cancelled -> solve(position, cancelled), solved -> {
            forget.cancel();
            show(solved.figures());
            whenSolved.accept(solved.odds());
        });
    }

    private static Solved solve(Position position, BooleanSupplier cancelled) {
        Odds odds = Odds.of(position, cancelled);
        byte[] figures = new byte[position.size().cells()];
        for (int cell = 0; cell < figures.length; cell++) {
            figures[cell] = !position.isOpen(cell) && odds instanceof Odds.Exact exact
                    ? (byte) Words.wholePercent(exact.probability(cell))
                    : UNKNOWN;
        }
        if (odds instanceof Odds.Proven proven) {
            Arrays.stream(proven.safeCells()).forEach(cell -> figures[cell] = SAFE);
            Arrays.stream(proven.mineCells()).forEach(cell -> figures[cell] = MINE);
        }
        return new Solved(odds, figures);
    }

    private void show(byte[] fresh) {
        byte[] old = figures;
        figures = fresh;
        if (old.length != fresh.length) {
            board.redraw();
            return;
        }
        Rectangle seen = board.cellsInSight();
        for (int i = 0; i < seen.width * seen.height; i++) {
            int cell = board.size().cell(seen.x + i % seen.width, seen.y + i / seen.width);
            if (cell < fresh.length && fresh[cell] != old[cell] && isRaised(cell)) {
                board.redraw(cell);
            }
        }
    }

    private boolean isRaised(int cell) {
        return board.tile(cell).isRaised();
    }

    public void paint(GC gc, Rectangle cells) {

        if (figures.length != board.size().cells()) {
            return;
        }
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                int cell = board.size().cell(x, y);
                if (figures[cell] != UNKNOWN && isRaised(cell)) {
                    paintCell(gc, board.cellBounds(cell), figures[cell], board.tile(cell));
                }
            }
        }
    }

    private void paintCell(GC gc, Rectangle bounds, byte figure, Tile tile) {
        if (bounds.width != cellSize) {
            clearSprites();
            cellSize = bounds.width;
        }
        int inset = Math.max(1, cellSize / 14);
        int side = cellSize - 2 * inset;
        boolean marked = tile != Tile.COVERED;
        // A flag that is right needs no remark.
        if (tile == Tile.FLAG && figure == MINE) {
            return;
        }
        // Under a player's mark there is only a strip with the figure.
        int height = marked ? side * 2 / 5 : side;
        Rectangle box = new Rectangle(inset, inset + side - height, side, height);
        Sprite sprite = (marked ? strips : squares).get(figure, cellSize, art -> drawSprite(art, figure, box));
        sprite.paint(gc, bounds.x + box.x, bounds.y + box.y, box.width, box.height);
    }

    private void clearSprites() {
        squares.clear();
        strips.clear();
    }

    private static void drawSprite(GC gc, byte figure, Rectangle box) {
        if (figure == SAFE || figure == MINE) {
            (figure == MINE ? Sign.MINE : Sign.SAFE).paint(gc, box);
            return;
        }
        // What only rounds to 0 or 100 must not read as certain.
        double chance = Math.max(0.001, Math.min(0.999, figure / 100.0));
        // It darkens with the risk, so the order shows without hues too.
        float risk = (float) Math.sqrt(chance);
        gc.setBackground(new Color(new RGB(60 - 50 * risk, 0.12f + 0.37f * risk, 1f)));
        gc.fillRectangle(box);
        Lettering.drawPercent(gc, Words.percent(chance), box, Pen.color(Marks.INK));
    }
}
