package minesweeper.ui.coach;

import java.util.function.Consumer;
import minesweeper.coach.Finding;
import minesweeper.engine.play.Replay;
import minesweeper.ui.assist.board.AssistantFeature;
import minesweeper.ui.assist.board.BoardAssistant;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.ui.IWorkbenchPage;

/** Takes the player to moments of a game, all in one replay tab. */
final class MomentViewer {
    private final IWorkbenchPage page;
    private final Replay replay;

    /**
     * The odds were turned on to show a guess, and are turned off after it. If the player turned them on, they stay.
     */
    private boolean lentOdds;

    MomentViewer(IWorkbenchPage page, Replay replay) {
        this.page = page;
        this.replay = replay;
    }

    /** Shows the board before the button went down, and for a guess the odds as they were. */
    void show(Finding finding) {
        visit(
                finding.moment().pressIndex(),
                finding.kind().isGuess(),
                tab -> AssistantFeature.assistantOf(tab)
                        .ifPresent(assistant -> assistant.advice().remark(finding)));
    }

    /** Shows the board after some inputs, with words under it. */
    void show(int inputs, String words) {
        visit(inputs, false, tab -> tab.panel().caption().setDetail(words));
    }

    private void visit(int inputs, boolean withOdds, Consumer<BoardTab> then) {
        Consumer<BoardTab> show = tab -> {
            page.activate(tab.editor());
            tab.watch().ifPresent(watch -> watch.seekBefore(inputs));
            AssistantFeature.assistantOf(tab).ifPresent(assistant -> setOdds(assistant, withOdds));
            then.accept(tab);
        };
        Boards.active(page)
                .filter(tab -> tab.watch()
                        .flatMap(watch -> watch.replay())
                        .filter(watched -> watched.recording().equals(replay.recording()))
                        .isPresent())
                .ifPresentOrElse(show, () -> Boards.watch(page, replay, show));
    }

    private void setOdds(BoardAssistant assistant, boolean wanted) {
        if (assistant.showsOdds() != wanted && (wanted || lentOdds)) {
            assistant.toggleOdds();
            lentOdds = wanted;
        }
    }
}
