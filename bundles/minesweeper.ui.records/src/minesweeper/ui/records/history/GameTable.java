package minesweeper.ui.records.history;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import minesweeper.clicks.stored.FewestCounts;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.stats.Figure;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.StoredGame;
import minesweeper.ui.records.Palette;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ILazyContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;

/** A virtual table over a list of ids, whose games are read a page at a time as they scroll into sight. */
@NonNullByDefault({})
final class GameTable extends TableViewer {
    /** The ids of every row, with the games of a few. */
    record Content(List<Long> ids, List<StoredGame> games) {
        static Content read(GameStore store, List<Long> ids, int row, int pages, List<Figure> figures)
                throws StoreException {
            int first = Math.min(row, ids.size()) / PAGE * PAGE;
            List<StoredGame> games = store.games(ids.subList(first, Math.min(first + pages * PAGE, ids.size())));
            return new Content(ids, FewestCounts.addTo(store, games, figures, TaskProgress.NONE));
        }
    }

    private static final int PAGE = 32;

    /** GTK adds and removes even virtual rows one by one, so that is done in steps that leave the window alive. */
    private static final int ROWS_PER_STEP = 1000;

    /** Rows are selected one by one too, so a larger selection is dropped when its rows move. */
    private static final int MOST_RESELECTED = 1000;

    private final Storage storage;
    private final BitSet waitingRows = new BitSet();
    private final Map<Long, StoredGame> games = new HashMap<>();
    private Optional<Runnable> columnChange = Optional.empty();
    private boolean stepPending;
    private List<Long> ids = List.of();
    private List<Figure> figures = List.of();

    GameTable(Composite parent, Storage storage) {
        super(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION);
        this.storage = storage;
        getTable().setHeaderVisible(true);

        setContentProvider((ILazyContentProvider) this::fill);
        setInput(this);
    }

    /** GTK copies every row for each change of columns, so the rows are taken out first, and put back afterwards. */
    void changeColumns(Runnable change) {
        columnChange = Optional.of(change);
        dropCursor();
        resize();
    }

    /** Removing the row that has GTK's cursor moves it to the next, which takes a minute for a long history. */
    private void dropCursor() {
        getTable().setSelection(0);
        getTable().deselectAll();
        updateSelection(getSelection());
    }

    /** Takes the figures among the columns, whose needs are met as the games are read. */
    void setFigures(List<Figure> shown) {
        figures = shown;
    }

    List<Figure> figures() {
        return figures;
    }

    List<Long> ids() {
        return ids;
    }

    List<Long> selectedIds() {
        return IntStream.of(getTable().getSelectionIndices())
                .filter(row -> row < ids.size())
                .mapToObj(ids::get)
                .toList();
    }

    /** The inherited method would make every selected row, and read its game. */
    @Override
    protected List<Long> getSelectionFromWidget() {
        return selectedIds();
    }

    /** Shows other rows. The games that were selected stay so, wherever they now are. */
    void show(Content content) {
        Table table = getTable();
        int selectionCount = table.getSelectionCount();
        Set<Long> selected = selectionCount <= MOST_RESELECTED ? Set.copyOf(selectedIds()) : Set.of();
        boolean moved = selectionCount > 0 && !content.ids().equals(ids);
        ids = content.ids();
        if (ids.size() < table.getItemCount() - ROWS_PER_STEP) {
            dropCursor();
        }
        waitingRows.clear();
        games.clear();
        keep(content);
        resize();
        table.clearAll();
        // GTK goes on showing the cleared rows until something else repaints them.
        table.redraw();
        if (moved) {
            table.deselectAll();
            table.select(IntStream.range(0, Math.min(ids.size(), table.getItemCount()))
                    .filter(row -> selected.contains(ids.get(row)))
                    .toArray());
            updateSelection(getSelection());
        }
    }

    private void resize() {
        Table table = getTable();
        int rows = table.getItemCount();
        int wanted = columnChange.isPresent() ? 0 : ids.size();
        table.setItemCount(Math.max(rows - ROWS_PER_STEP, Math.min(wanted, rows + ROWS_PER_STEP)));
        if (table.getItemCount() == 0 && columnChange.isPresent()) {
            Runnable change = columnChange.get();
            columnChange = Optional.empty();
            change.run();
        }
        // Not on a timer, which would keep the answers of jobs waiting until the last step.
        if ((columnChange.isPresent() || table.getItemCount() != ids.size()) && !stepPending) {
            stepPending = true;
            UiThread.later(table, () -> {
                stepPending = false;
                resize();
            });
        }
    }

    void selectAll() {
        getTable().setItemCount(ids.size());
        getTable().selectAll();
        updateSelection(getSelection());
    }

    /** Filling a row costs far more than reading its game, so only those that the table asks for are filled. */
    private void fill(int row) {
        if (row >= Math.min(ids.size(), getTable().getItemCount())) {
            return;
        }
        StoredGame game = games.get(ids.get(row));
        if (game != null) {
            replace(game, row);
            if (game.practiceReasons().contains(PracticeReason.AUTOPLAY)) {
                getTable().getItem(row).setForeground(Palette.of(getTable()).muted());
            }
            return;
        }
        int page = row / PAGE;
        if (waitingRows.get(page * PAGE, (page + 1) * PAGE).isEmpty()) {
            List<Long> wanted = ids;
            List<Figure> shown = figures;
            storage.query(getTable()).run(store -> Content.read(store, wanted, row, 1, shown), this::pageArrived);
        }
        waitingRows.set(row);
    }

    private void pageArrived(Content content) {
        if (content.ids() == ids) {
            keep(content);
            // A game that was deleted meanwhile leaves its row empty.
            waitingRows.stream()
                    .filter(row -> games.containsKey(ids.get(row)))
                    .boxed()
                    .toList()
                    .forEach(row -> {
                        waitingRows.clear(row);
                        fill(row);
                    });
        }
    }

    private void keep(Content content) {
        content.games().forEach(game -> games.put(game.id(), game));
    }
}
