package minesweeper.ui.preferences;

import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Tiles;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;

/** A small board that shows every number and mark of a skin. */
final class SkinPreview extends Composite {
    static final int HEIGHT = 176;

    private static final int CELL = 32;
    private static final BoardSize SIZE = new BoardSize(9, 2, 3);
    private static final List<Tile> MARKS = List.of(
            Tile.COVERED,
            Tile.COVERED,
            Tile.FLAG,
            Tile.QUESTION,
            Tile.COVERED,
            Tile.MINE,
            Tile.MINE_HIT,
            Tile.WRONG_FLAG,
            Tile.COVERED);

    private final BoardPanel panel;

    SkinPreview(Composite parent, Look look) {
        super(parent, SWT.NONE);
        setLayout(new FillLayout());
        panel = new BoardPanel(this, look, new Tiles(SIZE, SkinPreview::tile));
        panel.caption().setVisible(false);
        panel.setZoom(CELL);
        panel.showHeader(10, Face.SMILING);
        panel.showTime(42_000, 0);
        setTabList(new Composite[0]);
    }

    void setLook(Look look) {
        panel.setLook(look);
    }

    private static Tile tile(int cell) {
        return cell < SIZE.width() ? Tile.open(cell) : MARKS.get(cell - SIZE.width());
    }
}
