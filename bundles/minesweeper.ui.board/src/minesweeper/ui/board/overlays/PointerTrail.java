package minesweeper.ui.board.overlays;

import java.util.Optional;
import minesweeper.art.Glyphs;
import minesweeper.ui.board.BoardView;
import minesweeper.ui.board.Overlay;
import minesweeper.ui.board.PointerPath;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** In a replay, the player's pointer and the way it has lately come. */
public final class PointerTrail implements Overlay {
    private static final int TRAIL_MS = 1200;
    private static final int POINTER = 24;

    private Optional<BoardView> board = Optional.empty();
    private Rectangle painted = new Rectangle(0, 0, 0, 0);

    @Override
    public void attach(BoardView view) {
        board = Optional.of(view);
    }

    @Override
    public void positionChanged() {
        // A jump in time can take away a path anywhere on the board.
        board.filter(BoardView::isReplay).ifPresent(BoardView::redraw);
    }

    @Override
    public void replayMoved() {
        board.ifPresent(view -> {
            Rectangle now = trail(view).bounds().orElse(painted);
            Rectangle both = now.union(painted);
            view.control().redraw(both.x, both.y, both.width, both.height, false);
            painted = now;
        });
    }

    @Override
    public void paint(GC gc, Rectangle cells) {
        board.filter(BoardView::isReplay).map(PointerTrail::trail).ifPresent(trail -> {
            trail.paint(gc);
            trail.end().ifPresent(end -> Glyphs.pointer(Pens.at(gc, end.x - 1, end.y - 1, POINTER)));
        });
    }

    /** Reaches back to the last place on the board that is older than the trail. */
    private static PathLine trail(BoardView view) {
        PointerPath path = view.pointerPath();
        int earliest = Math.max(0, path.size() - PathLine.MOST_POINTS);
        int from = Math.max(0, path.size() - 1);
        while (from > earliest && (path.ageMs(from) <= TRAIL_MS || !path.isOnBoard(from))) {
            from--;
        }
        return new PathLine(path, from, view.grid());
    }
}
