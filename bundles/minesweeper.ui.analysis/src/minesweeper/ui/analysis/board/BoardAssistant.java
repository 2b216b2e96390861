package minesweeper.ui.analysis.board;

import java.util.Optional;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Status;
import minesweeper.solver.Start;
import minesweeper.solver.coach.Coach;
import minesweeper.ui.analysis.Assistant;
import minesweeper.ui.board.editor.BoardTab;
import minesweeper.ui.board.editor.Play;
import minesweeper.ui.board.editor.Watch;
import minesweeper.ui.board.settings.Settings;
import minesweeper.ui.board.workbench.LatestJob;

/** The solver's help in a game or a replay. Unasked, it speaks only after a loss. */
public final class BoardAssistant implements Assistant {
    private final BoardTab tab;
    private final Advice advice;
    private final Autoplayer autoplayer;
    private final LatestJob verdict;
    private final Runnable stopTicking;

    BoardAssistant(BoardTab tab) {
        this.tab = tab;
        advice = new Advice(tab.panel());
        autoplayer = new Autoplayer(tab);
        verdict = new LatestJob(tab.panel());
        stopTicking = Assistant.keepTicksRight(tab.editor());
    }

    /** Makes the tab's game practice unless it is over, and lifts a pause, under which help could not be seen. */
    static void beginHelping(BoardTab tab) {
        tab.play().filter(play -> !play.game().status().isOver()).ifPresent(Play::markPractice);
        tab.play().filter(Play::isPaused).ifPresent(Play::togglePause);
    }

    static Start start(BoardTab tab) {
        Dealing dealing = tab.activity().level().dealing();
        return dealing.equals(Dealing.OPENING) || dealing.equals(Dealing.NO_GUESS) ? Start.OPENING : Start.SAFE;
    }

    public Advice advice() {
        return advice;
    }

    void positionChanged() {
        advice.clear();
        verdict.cancel();
        autoplayer.positionChanged();
        Game game = tab.activity().game();
        if (game.status() == Status.EXPLODED && Settings.isOn(Settings.END_MESSAGE)) {
            Recording recording = game.recording();
            verdict.run(cancelled -> Coach.verdict(recording, cancelled), found -> found.ifPresent(advice::remark));
        }
    }

    void dispose() {
        autoplayer.dispose();
        stopTicking.run();
    }

    @Override
    public void hint() {
        beginHelping(tab);
        tab.watch().ifPresent(Watch::suspend);
        advice.hint(tab.position(), tab.cursor().cell(), start(tab));
    }

    @Override
    public boolean showsOdds() {
        return tab.overlays().isShown(OddsOverlay.ID);
    }

    @Override
    public void toggleOdds() {
        if (showsOdds()) {
            tab.overlays().hide(OddsOverlay.ID);
        } else {
            beginHelping(tab);
            tab.overlays().show(OddsOverlay.ID);
        }
    }

    @Override
    public Optional<Autoplayer> autoplayer() {
        return tab.play().filter(play -> !play.game().status().isOver()).map(play -> autoplayer);
    }
}
