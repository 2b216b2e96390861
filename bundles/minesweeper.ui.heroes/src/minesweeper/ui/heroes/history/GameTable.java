package minesweeper.ui.heroes.history;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import minesweeper.store.GameStore;
import minesweeper.store.StoreException;
import minesweeper.store.StoredGame;
import minesweeper.ui.heroes.Query;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ILazyContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;

/** A virtual table over a list of ids, whose games are read a page at a time as they scroll into sight. */
@NonNullByDefault({})
final class GameTable extends TableViewer {
    /** The ids of every row, with the games of the rows from {@code first} on. */
    record Content(List<Long> ids, int first, List<StoredGame> games) {
        static Content read(GameStore store, List<Long> ids, int row, int pages) throws StoreException {
            int first = Math.min(row, ids.size()) / PAGE * PAGE;
            return new Content(ids, first, store.games(ids.subList(first, Math.min(first + pages * PAGE, ids.size()))));
        }
    }

    private static final int PAGE = 32;

    /** GTK makes even virtual rows one by one, so a long history gets them in steps that leave the window alive. */
    private static final int ROWS_PER_STEP = 2000;

    private final BitSet requestedPages = new BitSet();
    private final Runnable grow = this::grow;
    private List<Long> ids = List.of();

    GameTable(Composite parent) {
        super(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION);
        getTable().setHeaderVisible(true);
        getTable().addListener(SWT.Dispose, event -> event.display.timerExec(-1, grow));
        setContentProvider((ILazyContentProvider) this::requestPageOf);
        setInput(this);
    }

    List<Long> ids() {
        return ids;
    }

    List<Long> selectedIds() {
        return IntStream.of(getTable().getSelectionIndices()).mapToObj(ids::get).toList();
    }

    /** The inherited method would make every selected row, and read its game. */
    @Override
    protected List<Long> getSelectionFromWidget() {
        return selectedIds();
    }

    /** Shows other rows. The games that were selected stay so, wherever they now are. */
    void show(Content content) {
        Table table = getTable();
        boolean moved = !content.ids().equals(ids);
        Set<Long> selected = new HashSet<>(selectedIds());
        if (content.ids().size() < table.getItemCount() - ROWS_PER_STEP) {
            table.removeAll();
        }
        ids = content.ids();
        requestedPages.clear();
        grow();
        table.clearAll();
        fill(content);
        if (moved) {
            table.deselectAll();
            table.select(IntStream.range(0, table.getItemCount())
                    .filter(row -> selected.contains(ids.get(row)))
                    .toArray());
            updateSelection(getSelection());
        }
    }

    private void grow() {
        Table table = getTable();
        table.setItemCount(Math.min(ids.size(), table.getItemCount() + ROWS_PER_STEP));
        if (table.getItemCount() < ids.size()) {
            table.getDisplay().timerExec(1, grow);
        }
    }

    void selectAll() {
        getTable().setItemCount(ids.size());
        getTable().selectAll();
        updateSelection(getSelection());
    }

    private void requestPageOf(int row) {
        if (!requestedPages.get(row / PAGE)) {
            requestedPages.set(row / PAGE);
            List<Long> wanted = ids;
            new Query(getTable()).run(store -> Content.read(store, wanted, row, 1), this::fill);
        }
    }

    private void fill(Content content) {
        if (content.ids() != ids) {
            return;
        }
        int row = content.first();
        for (StoredGame game : content.games()) {
            // A game that was deleted meanwhile leaves its row empty.
            while (ids.get(row) != game.id()) {
                row++;
            }
            if (row < getTable().getItemCount()) {
                replace(game, row);
            }
        }
    }
}
