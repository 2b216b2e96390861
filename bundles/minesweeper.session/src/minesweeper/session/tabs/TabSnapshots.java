package minesweeper.session.tabs;

import java.util.function.Function;
import minesweeper.store.tabs.SavedTab;

/** Turns a tab of any kind into what is saved of it, and back. */
public final class TabSnapshots {
    /** A tab as it was saved. */
    public record Restored<T extends TabContent>(T content, TabView view) {}

    static final String KIND = "kind";
    static final String ORDERLY = "orderly";
    private static final String ZOOM = "zoom";
    private static final String COLUMN = "column";
    private static final String ROW = "row";

    private TabSnapshots() {}

    /** Takes a snapshot, which any thread may then save. It is orderly if no move can follow it. */
    public static SavedTab take(String id, long gameKey, TabContent content, TabView view, boolean orderly) {
        return content.save(new TabWriter(id, gameKey)
                .put(KIND, content.kind())
                .put(ORDERLY, orderly)
                .put(ZOOM, view.zoom())
                .put(COLUMN, view.column())
                .put(ROW, view.row()));
    }

    /** Returns the name of a saved tab's kind, without playing its game. */
    public static String kindOf(SavedTab saved) {
        return OldTabs.isOld(saved) ? OldTabs.kindOf(saved) : new TabReader(saved).kind();
    }

    /** Reads a tab with the reader of its kind. */
    public static <T extends TabContent> Restored<T> restore(SavedTab saved, Function<TabReader, T> reader) {
        TabReader in = new TabReader(OldTabs.isOld(saved) ? OldTabs.convert(saved) : saved);
        TabView view = new TabView(in.integer(ZOOM, 0), in.integer(COLUMN, 0), in.integer(ROW, 0));
        return new Restored<>(reader.apply(in), view);
    }
}
