package minesweeper.ui.analysis.board;

import java.util.Optional;
import minesweeper.ui.board.BoardView;
import minesweeper.ui.board.Overlay;
import minesweeper.ui.board.editor.BoardTab;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** Gives every board its {@link BoardAssistant}. */
public final class AdviceOverlay implements Overlay {
    private static final String ID = "minesweeper.overlay.advice";

    private Optional<BoardAssistant> assistant = Optional.empty();

    /** Returns a board's assistant, or nothing if the overlay has failed. */
    public static Optional<BoardAssistant> assistantOf(BoardTab tab) {
        return tab.overlays().show(ID).flatMap(overlay -> ((AdviceOverlay) overlay).assistant);
    }

    @Override
    public void attach(BoardView board) {
        assistant = Optional.of(new BoardAssistant((BoardTab) board));
        positionChanged();
    }

    @Override
    public void positionChanged() {
        assistant.ifPresent(BoardAssistant::positionChanged);
    }

    @Override
    public void paint(GC gc, Rectangle cells) {
        assistant.ifPresent(present -> present.advice().paint(gc, cells));
    }

    @Override
    public void dispose() {
        assistant.ifPresent(BoardAssistant::dispose);
    }
}
