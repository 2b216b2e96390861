package minesweeper.session.tabs;

import java.util.List;
import java.util.Locale;
import minesweeper.store.StoreException;
import minesweeper.store.tabs.TabStore;

/** The tabs that were closed last and can be reopened. Their files lie beside those of the open tabs, under other ids. */
public final class ClosedTabs {
    private static final String PREFIX = "closed-";
    private static final int KEPT = 20;

    private final TabStore store;

    public ClosedTabs(TabStore store) {
        this.store = store;
    }

    /** Files a saved tab among the closed ones, and deletes the oldest if there are too many. */
    public void add(String id) throws StoreException {
        List<String> closed = ids(true);
        // Numbered rather than dated, since the system's clock can be set back.
        long number = closed.isEmpty()
                ? 0
                : Long.parseLong(closed.get(closed.size() - 1).substring(PREFIX.length())) + 1;
        store.move(id, String.format(Locale.ROOT, "%s%012d", PREFIX, number));
        for (String old : closed.subList(0, Math.max(0, closed.size() + 1 - KEPT))) {
            try {
                store.delete(old);
            } catch (StoreException unreadable) {
                // It is tried again when the next tab closes. This tab is safely filed, and must not be filed twice.
                continue;
            }
        }
    }

    /** Moves the tab closed last back among the open ones, under the given id, and tells whether there was one. */
    public boolean reopen(String id) throws StoreException {
        List<String> closed = ids(true);
        if (!closed.isEmpty()) {
            store.move(closed.get(closed.size() - 1), id);
        }
        return !closed.isEmpty();
    }

    /** Returns the ids of all other saved tabs, in order. */
    public List<String> openIds() {
        return ids(false);
    }

    private List<String> ids(boolean closed) {
        return store.ids().stream()
                .filter(id -> id.matches(PREFIX + "[0-9]{12}") == closed)
                .sorted()
                .toList();
    }
}
