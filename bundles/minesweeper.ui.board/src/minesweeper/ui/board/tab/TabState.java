package minesweeper.ui.board.tab;

import java.util.Locale;
import minesweeper.engine.text.Texts;
import org.eclipse.swt.graphics.Image;

/** What a tab's icon and tooltip tell. */
public enum TabState {
    FRESH,
    RUNNING,
    PAUSED,
    WON,
    LOST,
    REPLAY;

    private static final Texts TEXTS = Texts.of(TabState.class);

    public Image icon() {
        return Icons.get(name().toLowerCase(Locale.ROOT));
    }

    public String label() {
        return switch (this) {
            case FRESH -> TEXTS.get("stateFresh");
            case RUNNING -> TEXTS.get("stateRunning");
            case PAUSED -> TEXTS.get("paused");
            case WON -> TEXTS.get("won");
            case LOST -> TEXTS.get("lost");
            case REPLAY -> TEXTS.get("stateReplay");
        };
    }
}
