package minesweeper.ui.board.canvas;

import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Rectangle;

/** How a game stood when its tiles were asked for. Two moments tell where to look for tiles that differ. */
record GameMoment(Game game, boolean dimming, int changes, int pushedCell, boolean over) {
    /** Beyond this, looking at all that is in sight is quicker. */
    private static final int MOST_CHANGES = 64;

    static GameMoment of(Game game, boolean dimming) {
        int pushedCell = game.isPushing() ? game.pointerCell() : Game.NO_CELL;
        return new GameMoment(
                game, dimming, game.changes(), pushedCell, game.status().isOver());
    }

    /** Returns columns and rows outside which every tile is as it was, or null if that is not known. */
    @Nullable
    Rectangle changedSince(GameMoment earlier, int reach) {
        if (game != earlier.game
                || dimming != earlier.dimming
                || over != earlier.over
                || changes - earlier.changes > MOST_CHANGES) {
            return null;
        }
        Rectangle box = new Rectangle(0, 0, 0, 0);
        include(earlier.pushedCell, reach, box);
        include(pushedCell, reach, box);
        if (changes > earlier.changes) {
            game.forEachChanged(earlier.changes, cell -> include(cell, reach, box));
        }
        BoardSize size = game.size();
        boolean crossesEdge = size.shape().wraps()
                && !(size.contains(box.x, box.y) && size.contains(box.x + box.width, box.y + box.height));
        return crossesEdge ? null : box;
    }

    /** A cell's neighbours may be pushed in with it, or dimmed by it. */
    private void include(int cell, int reach, Rectangle box) {
        if (cell == Game.NO_CELL) {
            return;
        }
        Rectangle around =
                new Rectangle(game.size().x(cell) - reach, game.size().y(cell) - reach, 2 * reach + 1, 2 * reach + 1);
        if (box.isEmpty()) {
            box.x = around.x;
            box.y = around.y;
        }
        box.add(around);
    }
}
