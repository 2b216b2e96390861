package minesweeper.cli;

import java.util.List;
import minesweeper.store.GameStore;

/** What the store met while a command used it. */
final class Damage {
    private Damage() {}

    /** Prints it on standard error, and tells whether there was any. */
    static boolean report(GameStore store, Terminal terminal) {
        List<String> notices = store.takeNotices();
        notices.forEach(terminal::warn);
        return !notices.isEmpty();
    }
}
