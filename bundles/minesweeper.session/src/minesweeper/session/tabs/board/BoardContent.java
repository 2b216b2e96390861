package minesweeper.session.tabs.board;

import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.TabReader;

/** What a board tab holds: a game or a replay. One can take the other's place in the same tab. */
public sealed interface BoardContent extends TabContent permits Playing, Watching {
    /** Plays the saved inputs again, which is slow for a long game. */
    static BoardContent read(TabReader in) {
        return in.kind().equals(Watching.KIND) ? Watching.read(in) : Playing.read(in);
    }
}
