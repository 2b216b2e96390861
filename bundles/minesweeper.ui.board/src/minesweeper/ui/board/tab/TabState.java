package minesweeper.ui.board.tab;

import java.util.Locale;
import minesweeper.ui.board.text.Messages;
import org.eclipse.swt.graphics.Image;

/** What a tab's icon and tooltip tell. */
public enum TabState {
    FRESH,
    RUNNING,
    PAUSED,
    WON,
    LOST,
    REPLAY;

    public Image icon() {
        return Icons.get(name().toLowerCase(Locale.ROOT));
    }

    public String label() {
        return switch (this) {
            case FRESH -> Messages.stateFresh;
            case RUNNING -> Messages.stateRunning;
            case PAUSED -> Messages.paused;
            case WON -> Messages.won;
            case LOST -> Messages.lost;
            case REPLAY -> Messages.stateReplay;
        };
    }
}
