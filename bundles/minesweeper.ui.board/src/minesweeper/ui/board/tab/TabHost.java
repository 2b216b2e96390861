package minesweeper.ui.board.tab;

import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.session.SessionState;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.tabs.TabContent;
import org.eclipse.ui.IEditorPart;

/** What a {@link BoardTab} asks of the editor around it. */
public interface TabHost {
    IEditorPart part();

    void setLabel(String title, TabState state);

    void setStatus(String text);

    /** Suspends the commands on bare keys while a text field has the focus. */
    void setTyping(boolean typing);

    /** Starts a new game in the tab from which this replay or race was opened, and tells whether it could. */
    boolean startInFormerTab(LevelChoice choice);

    /** Opens another tab. */
    void open(TabContent content);

    /** Returns the games of a size that are under way anywhere in the window: open, closed or parked. */
    List<SessionState> gamesUnderWay(BoardSize size);
}
