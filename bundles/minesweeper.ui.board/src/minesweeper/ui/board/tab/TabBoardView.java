package minesweeper.ui.board.tab;

import minesweeper.engine.Position;
import minesweeper.ui.board.PointerPath;
import minesweeper.ui.board.canvas.InputPath;
import minesweeper.ui.board.canvas.PanelView;

/** A tab as an overlay sees it, which is without its mines. */
final class TabBoardView extends PanelView {
    private final BoardTab tab;

    TabBoardView(BoardTab tab) {
        super(tab.panel());
        this.tab = tab;
    }

    @Override
    public Position position() {
        return tab.activity().game().position();
    }

    @Override
    public boolean isReplay() {
        return tab.watch().isPresent();
    }

    @Override
    public boolean isOver() {
        return tab.activity().game().status().isOver();
    }

    @Override
    public PointerPath pointerPath() {
        return InputPath.of(tab.activity().game(), tab.activity().nowMs());
    }
}
