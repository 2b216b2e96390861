package minesweeper.ui.board.editor;

import java.util.List;
import java.util.stream.IntStream;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.ui.board.BoardView;
import minesweeper.ui.board.Overlay;
import minesweeper.ui.board.canvas.Viewport;
import minesweeper.ui.board.skins.Pen;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Rectangle;

/** In a replay, the player's pointer and the way it has lately come. */
public class PointerTrail implements Overlay {
    private static final int TRAIL_MS = 1200;
    private static final int POINTER = 24;
    private static final String ARROW = "M4 4 L4 76 L22 60 L34 88 L47 82 L35 55 L58 55 Z";

    private @Nullable BoardTab tab;
    private Rectangle damaged = new Rectangle(0, 0, 0, 0);

    @Override
    public void attach(BoardView board) {
        tab = (BoardTab) board;
    }

    /** Returns the time from which the path is drawn, or {@link Long#MAX_VALUE} for no path. */
    long since(Activity activity) {
        return activity instanceof Watch watch ? watch.playback().nowMs() - TRAIL_MS : Long.MAX_VALUE;
    }

    @Override
    public void positionChanged() {
        BoardTab board = tab;
        // A jump in time can take away a path anywhere on the board.
        if (board != null && since(board.activity()) != Long.MAX_VALUE) {
            board.redraw();
        }
    }

    /** Has the trail painted again where it was and where it is now. */
    void follow() {
        BoardTab board = tab;
        if (board != null) {
            int[] points = points(
                    board,
                    board.watch()
                            .map(watch -> watch.playback().nowMs() - TRAIL_MS)
                            .orElse(0L));
            Rectangle now = points.length == 0 ? damaged : around(points);
            Rectangle both = now.union(damaged);
            board.panel().cells().redraw(both.x, both.y, both.width, both.height, false);
            damaged = now;
        }
    }

    @Override
    public void paint(GC gc, Rectangle cells) {
        BoardTab board = tab;
        if (board == null || since(board.activity()) == Long.MAX_VALUE) {
            return;
        }
        int[] points = points(board, since(board.activity()));
        if (points.length == 0) {
            return;
        }
        gc.setAntialias(SWT.ON);
        gc.setAlpha(170);
        gc.setForeground(Pen.color(0xF2600C));
        gc.setLineAttributes(new LineAttributes(2, SWT.CAP_ROUND, SWT.JOIN_ROUND));
        gc.drawPolyline(points);
        gc.setAlpha(255);
        if (board.watch().isPresent()) {
            Pen pen = new Pen(gc, points[0] - 1, points[1] - 1, POINTER);
            pen.fill(0xFFFFFF, ARROW);
            pen.stroke(0x000000, 6, ARROW);
        }
    }

    /** Returns the pointer's places on the canvas, newest first, back to the last one before a time. */
    private static int[] points(BoardTab board, long sinceMs) {
        Game game = board.activity().game();
        Viewport view = board.panel().cells().viewport();
        List<Input> inputs = game.inputs();
        IntStream.Builder points = IntStream.builder();
        for (int i = inputs.size() - 1; i >= 0; i--) {
            Input input = inputs.get(i);
            if (input.kind().hasPosition() && game.cellAt(input) != Game.NO_CELL) {
                points.add(view.left() + input.x() * view.cellSize() / game.cellSize());
                points.add(view.top() + input.y() * view.cellSize() / game.cellSize());
                if (input.timeMs() < sinceMs) {
                    break;
                }
            }
        }
        return points.build().toArray();
    }

    private static Rectangle around(int[] points) {
        Rectangle box = new Rectangle(points[0] - 3, points[1] - 3, POINTER + 6, POINTER + 6);
        for (int i = 2; i < points.length; i += 2) {
            box.add(new Rectangle(points[i] - 3, points[i + 1] - 3, 6, 6));
        }
        return box;
    }
}
