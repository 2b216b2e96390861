package minesweeper.ui.assist.board;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.clicks.FewestClicks;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.ui.board.counters.ClickSearch;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.TabFeature;

/** Gives every board its {@link BoardAssistant}, and its counters the fewest clicks. */
public final class AssistantFeature implements TabFeature, ClickSearch {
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

    @Override
    public Optional<String> whyUnsupported(BoardSize size) {
        return FewestClicks.whyUnsupported(size);
    }

    @Override
    public Optional<Count> fewestClicks(Minefield mines, BooleanSupplier cancelled) {
        return FewestClicks.of(mines, cancelled)
                .map(found -> new Count(found.clicks().size(), found.complete()));
    }
}
