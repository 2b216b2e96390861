package minesweeper.ui.analysis.position;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.session.tabs.TabContent;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;
import minesweeper.ui.analysis.Messages;
import minesweeper.ui.analysis.board.Advice;
import minesweeper.ui.analysis.board.Assistant;
import minesweeper.ui.analysis.board.Autoplayer;
import minesweeper.ui.analysis.board.OddsLayer;
import minesweeper.ui.board.BoardView;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.canvas.AccessibleGrid;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.CellCursor;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.PanelView;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.storage.Autosave;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The inside of a position editor: the cells, their odds, and what the solver makes of them after each edit. */
final class PositionTab implements Assistant {
    private static final int MOST_UNDOS = 100;

    private final Autosave autosave;
    private final BoardPanel panel;
    private final SizeBar sizeBar;
    private final OddsLayer odds;
    private final Advice advice;
    private final CellCursor cursor;
    private final Deque<Position> earlier = new ArrayDeque<>();
    private Position position;
    private boolean showsOdds = true;

    PositionTab(Composite parent, Services services, String id, TabContent.Studying content) {
        position = content.position();
        Settings settings = services.settings();
        Composite root = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
        panel = new BoardPanel(root, Look.preferred(settings), Tiles.of(position));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(panel);
        sizeBar = new SizeBar(root, size -> edit(resized(position, size)));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(sizeBar);
        autosave = new Autosave(
                services.savedTabs(), id, () -> new TabContent.Studying(position, content.name()), panel::view);
        BoardView view = new PanelView(panel) {
            @Override
            public Position position() {
                return position;
            }
        };
        odds = new OddsLayer(view, services.jobs(), this::report);
        advice = new Advice(panel, services.jobs());
        panel.cells().addLayer((gc, cells) -> {
            if (showsOdds) {
                odds.paint(gc, cells);
            }
            advice.paint(gc, cells);
        });
        panel.cells().addDisposeListener(event -> odds.dispose());
        cursor = new CellCursor(panel.cells());
        new AccessibleGrid(panel.cells(), cursor);
        new CellEditing(panel.cells(), cursor, this::position, this::edit);
        panel.onFaceClicked(() -> edit(Position.covered(position.size())));
        panel.follow(settings);
        settings.listen(root, event -> panel.follow(settings));
        show(position);
    }

    BoardPanel panel() {
        return panel;
    }

    Position position() {
        return position;
    }

    void close(boolean exiting) {
        autosave.close(exiting);
    }

    void undo() {
        if (!earlier.isEmpty()) {
            show(earlier.pop());
        }
    }

    private void edit(Position edited) {
        if (!edited.equals(position)) {
            earlier.push(position);
            if (earlier.size() > MOST_UNDOS) {
                earlier.removeLast();
            }
            show(edited);
        }
    }

    /** Keeps the cells that still fit, from the top left, and covers any new ones. */
    private static Position resized(Position position, BoardSize size) {
        BoardSize old = position.size();
        byte[] values = Position.covered(size).values();
        for (int y = 0; y < Math.min(old.height(), size.height()); y++) {
            for (int x = 0; x < Math.min(old.width(), size.width()); x++) {
                values[size.cell(x, y)] = (byte) position.value(old.cell(x, y));
            }
        }
        return new Position(size, values);
    }

    private void show(Position edited) {
        position = edited;
        autosave.soon();
        panel.show(Tiles.of(position));
        sizeBar.show(position.size());
        advice.clear();
        odds.positionChanged();
    }

    private void report(Odds solved) {

        long flags = IntStream.range(0, position.size().cells())
                .filter(position::isFlagged)
                .count();
        Face face = solved instanceof Odds.Contradiction ? Face.WORRIED : Face.SMILING;
        panel.showHeader(position.size().mines() - (int) flags, face);
        if (solved instanceof Odds.Exact exact) {
            panel.caption()
                    .setDetail(NLS.bind(Messages.positionSummary, exact.safeCells().length, exact.mineCells().length));
        } else if (solved instanceof Odds.Incomplete) {
            panel.caption().setDetail(Messages.oddsIncomplete);
        }
        advice.point(solved);
    }

    @Override
    public void hint() {
        advice.hint(position, cursor.cell(), Start.SAFE);
    }

    @Override
    public boolean showsOdds() {
        return showsOdds;
    }

    @Override
    public void toggleOdds() {
        showsOdds = !showsOdds;
        panel.cells().redraw();
    }

    @Override
    public Optional<Autoplayer> autoplayer() {
        return Optional.empty();
    }
}
