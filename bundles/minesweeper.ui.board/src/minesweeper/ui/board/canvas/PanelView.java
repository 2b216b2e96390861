package minesweeper.ui.board.canvas;

import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Rules;
import minesweeper.ui.board.BoardView;
import minesweeper.ui.board.DrawnCell;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.PointerPath;
import minesweeper.ui.board.Tile;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/** A panel as an overlay sees it. What it shows is the subclass's business. */
public abstract class PanelView implements BoardView {
    private final BoardPanel panel;

    protected PanelView(BoardPanel panel) {
        this.panel = panel;
    }

    @Override
    public BoardSize size() {
        return panel.cells().tiles().size();
    }

    @Override
    public Tile tile(int cell) {
        return panel.cells().tiles().at(cell);
    }

    @Override
    public Rectangle cellBounds(int cell) {
        return panel.cells().viewport().bounds(cell);
    }

    @Override
    public Rectangle cellsInSight() {
        return panel.cells().viewport().cellsInSight();
    }

    @Override
    public Outline cellOutline(int cell) {
        return panel.cells().viewport().outline(cell);
    }

    @Override
    public List<DrawnCell> drawnCells(Rectangle cells) {
        return panel.cells().viewport().drawnCells(cells);
    }

    @Override
    public Rectangle grid() {
        return panel.cells().viewport().grid();
    }

    @Override
    public Control control() {
        return panel.cells();
    }

    @Override
    public void redraw(int cell) {
        panel.cells().redrawCell(cell);
    }

    @Override
    public void redraw() {
        panel.cells().redraw();
    }

    @Override
    public void say(String text) {
        panel.caption().setDetail(text);
    }

    @Override
    public boolean isReplay() {
        return false;
    }

    @Override
    public boolean isOver() {
        return false;
    }

    @Override
    public PointerPath pointerPath() {
        return InputPath.of(new Game(BoardSize.BEGINNER, Rules.CLASSIC), 0);
    }
}
