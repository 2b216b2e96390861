package minesweeper.ui.coach.game;

import java.util.function.Consumer;
import minesweeper.coach.Finding;
import minesweeper.coach.time.TimeMap;
import minesweeper.engine.play.Replay;
import minesweeper.ui.assist.board.AssistantFeature;
import minesweeper.ui.assist.board.BoardAssistant;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.ui.IWorkbenchPage;

/** Takes the player to moments of a game, all in one replay tab. */
public final class MomentViewer {
    private final IWorkbenchPage page;
    private final Replay replay;

    /**
     * The odds were turned on to show a guess, and are turned off after it. If the player turned them on, they stay.
     */
    private boolean lentOdds;

    public MomentViewer(IWorkbenchPage page, Replay replay) {
        this.page = page;
        this.replay = replay;
    }

    /** Shows the board before the button went down, and for a guess the odds as they were. */
    void show(Finding finding) {
        visit(
                finding.moment().pressIndex(),
                finding.kind().isRisk(),
                tab -> AssistantFeature.assistantOf(tab)
                        .ifPresent(assistant -> assistant.advice().remark(finding)));
    }

    /** Shows the board after some inputs. */
    public void show(int inputs) {
        visit(inputs, false, tab -> {});
    }

    /** Shows the board at the end, under a map of time and with words on it. */
    public void show(TimeMap map, String words) {
        visit(Integer.MAX_VALUE, false, tab -> {
            MapLayer.show(tab, map);
            tab.say(words);
        });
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
