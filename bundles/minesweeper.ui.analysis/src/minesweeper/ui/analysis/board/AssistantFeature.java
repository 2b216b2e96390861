package minesweeper.ui.analysis.board;

import java.util.Optional;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.TabFeature;

/** Gives every board its {@link BoardAssistant}. */
public final class AssistantFeature implements TabFeature {
    private Optional<BoardAssistant> assistant = Optional.empty();

    public static Optional<BoardAssistant> assistantOf(BoardTab tab) {
        return tab.feature(AssistantFeature.class).flatMap(feature -> feature.assistant);
    }

    @Override
    public void attach(BoardTab tab) {
        BoardAssistant made = new BoardAssistant(tab);
        assistant = Optional.of(made);
        tab.addListener(made);
        tab.panel().cells().addLayer((gc, cells) -> {
            if (!tab.isCovered()) {
                made.advice().paint(gc, cells);
            }
        });
        tab.panel().addDisposeListener(event -> made.dispose());
        made.positionChanged();
    }
}
