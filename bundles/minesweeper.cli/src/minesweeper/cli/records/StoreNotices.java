package minesweeper.cli.records;

import java.util.List;
import minesweeper.cli.output.Terminal;
import minesweeper.store.database.GameStore;

/** What the store met while a command used it. */
final class StoreNotices {
    private StoreNotices() {}

    /** Prints it on standard error, and tells whether there was any. */
    static boolean report(GameStore store, Terminal terminal) {
        List<String> notices = store.takeNotices();
        notices.stream().flatMap(String::lines).forEach(terminal::warn);
        return !notices.isEmpty();
    }
}
