package minesweeper.ui.assist.position;

import minesweeper.engine.play.Game;
import minesweeper.session.tabs.position.PositionEdits;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.CellCursor;
import minesweeper.ui.services.jobs.Jobs;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;

/** All that a position tab has because it was read from a picture. */
final class PictureSide {
    private final PositionEdits edits;
    private final BoardPanel panel;
    private final CellCursor cursor;
    private final PictureView view;
    private final PictureBar bar;

    /** Puts the picture beside the panel, and its bar above both. The action follows an edit by that bar. */
    PictureSide(BoardPanel panel, CellCursor cursor, PositionEdits edits, Jobs jobs, Runnable edited) {
        this.panel = panel;
        this.cursor = cursor;
        this.edits = edits;
        Composite stage = panel.getParent();
        BoardCanvas cells = panel.cells();
        view = new PictureView(stage, edits.now().picture().orElseThrow(), cells::look, jobs);
        stage.setLayout(new BesideLayout(panel, view));
        stage.addListener(SWT.Paint, event -> {
            event.gc.setBackground(cells.look().backdrop());
            event.gc.fillRectangle(stage.getClientArea());
        });
        panel.addNeedsListener(stage::requestLayout);
        bar = new PictureBar(
                stage.getParent(),
                cells,
                () -> {
                    edits.confirmDoubted();
                    edited.run();
                },
                () -> {
                    edits.coverDoubted();
                    edited.run();
                });
        bar.moveAbove(stage);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        cells.addLayer((gc, inSight) -> edits.doubted()
                .forEach(cell -> CellFrames.paintDoubt(gc, cells.viewport().bounds(cell))));
        view.addListener(SWT.MouseDown, event -> {
            if (edits.fittingPicture().isPresent()) {
                cursor.moveTo(view.cellAt(event.x, event.y));
                cells.setFocus();
            }
        });
        cursor.addListener(this::markCursor);
        cells.addListener(SWT.MouseMove, event -> markCursor());
    }

    boolean correctsAllAlike() {
        return bar.correctsAllAlike();
    }

    /** Follows an edit, which set so many cells. */
    void show(int cellsSet) {
        boolean wanted = edits.now().picture().isPresent();
        if (wanted != view.getVisible()) {
            view.setVisible(wanted);
            bar.setVisible(wanted);
            ((GridData) bar.getLayoutData()).exclude = !wanted;
            bar.getParent().layout(true, true);
        }
        bar.show(edits, cellsSet);
        markCursor();
        panel.cells().redraw();
    }

    private void markCursor() {
        view.mark(edits.doubted(), edits.fittingPicture().isPresent() ? cursor.cell() : Game.NO_CELL);
    }
}
