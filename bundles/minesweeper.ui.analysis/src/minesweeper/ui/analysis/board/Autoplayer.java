package minesweeper.ui.analysis.board;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import minesweeper.engine.Position;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Status;
import minesweeper.solver.Start;
import minesweeper.solver.hints.Moves;
import minesweeper.solver.hints.Words;
import minesweeper.ui.analysis.Assistant;
import minesweeper.ui.analysis.Messages;
import minesweeper.ui.board.editor.BoardTab;
import minesweeper.ui.board.editor.Play;
import minesweeper.ui.board.workbench.LatestJob;
import org.eclipse.osgi.util.NLS;

/** Makes the solver's moves in a game. A pause, or any move of the player's, stops it. */
public final class Autoplayer {
    /** How far it plays. */
    public enum Reach {
        ONE_MOVE,
        CERTAIN_MOVES,
        PLAY_ON
    }

    /** At full speed the window is served between slices of this length. */
    private static final long SLICE_NANOS = 10_000_000;

    private static final int DEALING_POLL_MS = 20;

    private final BoardTab tab;
    private final LatestJob job;
    private final Runnable step = this::step;
    private final Deque<Runnable> planned = new ArrayDeque<>();
    private Optional<Reach> running = Optional.empty();
    private boolean moving;
    private boolean lastMovePlanned;
    private int lastCell;

    Autoplayer(BoardTab tab) {
        this.tab = tab;
        job = new LatestJob(tab.panel());
    }

    /** Starts to play, or stops if it is playing already. */
    public void toggle(Reach reach) {
        boolean wasRunning = running.filter(old -> old != Reach.ONE_MOVE).isPresent();
        stop();
        if (!wasRunning) {
            BoardAssistant.beginHelping(tab);
            running = Optional.of(reach);
            lastCell = tab.cursor().cell();
            step();
        }
    }

    public boolean isPlayingOn() {
        return running.equals(Optional.of(Reach.PLAY_ON));
    }

    void positionChanged() {
        if (running.isPresent() && !moving) {
            stop();
        }
    }

    void dispose() {
        job.cancel();
        tab.panel().getDisplay().timerExec(-1, step);
    }

    private void stop() {
        dispose();
        planned.clear();
        running = Optional.empty();
        moving = false;
        lastMovePlanned = false;
        Assistant.refreshTicks();
    }

    private void step() {
        Optional<Play> play = tab.play()
                .filter(it ->
                        it.isPractice() && !it.isPaused() && !it.game().status().isOver());
        if (play.filter(Play::isDealing).isPresent()) {
            tab.panel().getDisplay().timerExec(DEALING_POLL_MS, step);
            return;
        }
        boolean refused = moving && tab.activity().game().status() == Status.FRESH;
        moving = false;
        if (play.isEmpty() || refused || planned.isEmpty() && lastMovePlanned) {
            stop();
        } else if (planned.isEmpty()) {
            think(play.get());
        } else {
            makeMoves(play.get());
        }
    }

    private void makeMoves(Play play) {
        int pauseMs = isPlayingOn() ? Speed.chosen().pauseMs() : 0;
        long until = System.nanoTime() + (pauseMs == 0 ? SLICE_NANOS : 0);
        Game before = play.game();
        int inputs = before.inputs().size();
        moving = true;
        do {
            planned.remove().run();
        } while (!planned.isEmpty()
                && (System.nanoTime() < until || before.inputs().size() == inputs));
        // A first click comes to the board only when the dealer is done.
        moving = play.game().status() == Status.FRESH;
        tab.panel().getDisplay().timerExec(Math.max(1, play.game().status().isOver() ? 0 : pauseMs), step);
    }

    private void think(Play play) {
        if (play.game().status() == Status.FRESH && play.safeStartCell() != Game.NO_CELL) {
            plan(play, new Moves(new int[] {play.safeStartCell()}, new int[0], Optional.empty()));
            return;
        }
        Position position = tab.position();
        int near = lastCell;
        Start start = BoardAssistant.start(tab);
        job.run(cancelled -> Moves.of(position, near, start, cancelled), moves -> plan(play, moves));
    }

    private void plan(Play play, Moves moves) {
        Reach reach = running.orElseThrow();
        boolean firstClickIsSafe = play.game().minefield() == null;
        lastMovePlanned = reach == Reach.ONE_MOVE;
        Arrays.stream(moves.safe())
                .limit(lastMovePlanned ? 1 : Integer.MAX_VALUE)
                .forEach(cell -> planned.add(() -> open(play, cell)));
        if (planned.isEmpty()) {
            if (reach != Reach.ONE_MOVE) {
                Arrays.stream(moves.mines()).forEach(cell -> planned.add(() -> flag(play, cell)));
            }
            Optional<Moves.Guess> guess = moves.guess().filter(any -> firstClickIsSafe || reach != Reach.CERTAIN_MOVES);
            lastMovePlanned |= guess.isEmpty();
            planned.add(() ->
                    guess.ifPresentOrElse(it -> guess(play, it, firstClickIsSafe), () -> say(Messages.noCertainMove)));
        }
        step();
    }

    private void guess(Play play, Moves.Guess guess, boolean safe) {
        open(play, guess.cell());
        if (!safe) {
            guess.risk().ifPresent(risk -> say(NLS.bind(Messages.solverGuessed, Words.percent(risk))));
        }
    }

    private void open(Play play, int cell) {
        if (play.game().cover(cell) == Cover.FLAG) {
            play.mark(cell);
        }
        if (play.game().cover(cell) != Cover.OPEN) {
            lastCell = cell;
            if (running.filter(reach -> reach == Reach.ONE_MOVE).isPresent()) {
                tab.panel().cells().reveal(cell);
            }
            play.open(cell);
        }
    }

    private static void flag(Play play, int cell) {
        if (play.game().cover(cell) == Cover.QUESTION) {
            play.mark(cell);
        }
        if (play.game().cover(cell) == Cover.BLANK) {
            play.mark(cell);
        }
    }

    private void say(String text) {
        if (!tab.activity().game().status().isOver()) {
            tab.panel().caption().setDetail(text);
        }
    }
}
