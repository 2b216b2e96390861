package minesweeper.app.window;

import java.util.function.ToIntFunction;
import minesweeper.app.window.Surround.Hidden;
import minesweeper.ui.board.canvas.RoomNeeds;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Decides how much has to go from a whole window so that its boards fit. */
final class GivingWay {
    /** A board that cannot fit at all takes the whole of a window that is smaller than this. */
    private static final Point SMALL_WINDOW = new Point(720, 420);

    /** The toolbar and the status line do not go for the sake of cells larger than this. */
    private static final int ENOUGH_FOR_BARS = 16;

    private GivingWay() {}

    /** @param studying the views were asked for, so they go only if a board would scroll */
    static Hidden needed(Surround surround, BoardTab tab, boolean studying) {
        RoomNeeds needs = tab.panel().needs();
        ToIntFunction<Hidden> cell = what -> needs.cellIn(surround.sizeOf(tab.panel(), tab.editor(), what));
        int best = cell.applyAsInt(Hidden.BARS);
        if (best == 0) {
            Rectangle window = tab.panel().getShell().getClientArea();
            return window.width < SMALL_WINDOW.x || window.height < SMALL_WINDOW.y ? Hidden.BARS : Hidden.NOTHING;
        }
        int beside = cell.applyAsInt(Hidden.NOTHING);
        int withoutViews = cell.applyAsInt(Hidden.VIEWS);
        if (studying && beside > 0) {
            return Hidden.NOTHING;
        }
        if (withoutViews < Math.min(best, ENOUGH_FOR_BARS) || withoutViews == 0) {
            return Hidden.BARS;
        }
        return beside < withoutViews ? Hidden.VIEWS : Hidden.NOTHING;
    }
}
