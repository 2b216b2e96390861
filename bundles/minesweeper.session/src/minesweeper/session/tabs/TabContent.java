package minesweeper.session.tabs;

import minesweeper.store.tabs.SavedTab;

/**
 * What a tab holds. Each kind of tab has a class that implements this, and reads itself back from a {@link TabReader}.
 * The names of a kind and of its attributes are stored, so they never change.
 */
public interface TabContent {
    /** Returns the name of its kind, by which the window finds the editor for it. */
    String kind();

    /** Tells whether the tab is kept for Reopen when the player closes it. */
    boolean isWorthReopening();

    /** Writes its attributes, and ends with one of the writer's {@code finish} methods. */
    SavedTab save(TabWriter out);
}
