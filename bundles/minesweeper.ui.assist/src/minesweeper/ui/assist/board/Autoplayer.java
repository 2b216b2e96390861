package minesweeper.ui.assist.board;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.Position;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.session.GameSession;
import minesweeper.solver.Start;
import minesweeper.solver.hints.Moves;
import minesweeper.solver.hints.Words;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.jobs.LatestJob;

/** Makes the solver's moves in a game. A pause, or any move of the player's, stops it. */
public final class Autoplayer {
    private static final Texts TEXTS = Texts.of(Autoplayer.class);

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
    private final AutoplayRow row;
    private final Runnable step = this::step;
    private final Deque<Runnable> planned = new ArrayDeque<>();
    private Optional<Reach> running = Optional.empty();
    private boolean moving;
    private boolean lastMovePlanned;
    private int lastCell;
    private int inputsSeen;

    Autoplayer(BoardTab tab) {
        this.tab = tab;
        job = tab.services().jobs().latest(tab.panel());
        row = new AutoplayRow(tab, this::stop);
    }

    /** Starts to play, or stops if it is playing already. */
    public void toggle(Reach reach) {
        boolean wasRunning = running.filter(old -> old != Reach.ONE_MOVE).isPresent();
        stop();
        if (!wasRunning) {
            BoardAssistant.beginHelping(tab, PracticeReason.AUTOPLAY);
            running = Optional.of(reach);
            if (isPlayingOn()) {
                row.show();
            }
            lastCell = tab.cursor().cell();
            inputsSeen = tab.activity().game().inputs().size();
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

    /** Even a move that is waiting for the dealer must not go on into another game. */
    void gameReplaced() {
        if (running.isPresent()) {
            stop();
        }
    }

    void dispose() {
        job.cancel();
        tab.panel().getDisplay().timerExec(-1, step);
    }

    private void stop() {
        dispose();
        row.hide();
        planned.clear();
        running = Optional.empty();
        moving = false;
        lastMovePlanned = false;
        Assistant.refreshTicks();
    }

    private void step() {
        Optional<GameSession> session = tab.session()
                .filter(it -> it.practiceReasons().contains(PracticeReason.AUTOPLAY)
                        && !hasPaused(it)
                        && !it.game().status().isOver());
        if (session.filter(it -> it.isDealing() || it.isJudging()).isPresent()) {
            tab.panel().getDisplay().timerExec(DEALING_POLL_MS, step);
            return;
        }
        boolean refused = moving && tab.activity().game().status() == Status.FRESH;
        moving = false;
        if (session.isEmpty() || refused || planned.isEmpty() && lastMovePlanned) {
            stop();
        } else if (planned.isEmpty()) {
            think(session.get());
        } else {
            makeMoves(session.get());
        }
    }

    /** A pause may be over again before the next step. */
    private boolean hasPaused(GameSession session) {
        List<Input> inputs = session.game().inputs();
        List<Input> fresh = inputs.subList(Math.min(inputsSeen, inputs.size()), inputs.size());
        inputsSeen = inputs.size();
        return session.isPaused() || fresh.stream().anyMatch(input -> input.kind() == InputKind.PAUSE);
    }

    private void makeMoves(GameSession session) {
        int pauseMs = isPlayingOn() ? row.speed().pauseMs() : 0;
        long until = System.nanoTime() + (pauseMs == 0 ? SLICE_NANOS : 0);
        int inputs = session.game().inputs().size();
        moving = true;
        do {
            planned.remove().run();
        } while (!planned.isEmpty()
                && !session.isDealing()
                && !session.isJudging()
                && (System.nanoTime() < until || session.game().inputs().size() == inputs));
        // A click takes effect only once the dealer or the judge has answered.
        moving = session.game().status() == Status.FRESH || session.isJudging();
        tab.panel().getDisplay().timerExec(Math.max(1, session.game().status().isOver() ? 0 : pauseMs), step);
    }

    private void think(GameSession session) {
        if (session.game().status() == Status.FRESH && session.safeStartCell() != Game.NO_CELL) {
            plan(session, new Moves(new int[] {session.safeStartCell()}, new int[0], Optional.empty()));
            return;
        }
        Position position = session.game().position();
        int near = lastCell;
        Start start = BoardAssistant.start(tab);
        job.run(cancelled -> Moves.of(position, near, start, cancelled), moves -> plan(session, moves));
    }

    private void plan(GameSession session, Moves moves) {
        Reach reach = running.orElseThrow();
        boolean firstClickIsSafe = session.game().minefield() == null;
        lastMovePlanned = reach == Reach.ONE_MOVE;
        Arrays.stream(moves.safe())
                .limit(lastMovePlanned ? 1 : Integer.MAX_VALUE)
                .forEach(cell -> planned.add(() -> open(session, cell)));
        if (planned.isEmpty()) {
            if (reach != Reach.ONE_MOVE) {
                Arrays.stream(moves.mines()).forEach(cell -> planned.add(() -> flag(session, cell)));
            }
            Optional<Moves.Guess> guess = moves.guess().filter(any -> firstClickIsSafe || reach != Reach.CERTAIN_MOVES);
            lastMovePlanned |= guess.isEmpty();
            planned.add(() -> guess.ifPresentOrElse(
                    it -> guess(session, it, firstClickIsSafe), () -> say(TEXTS.get("noCertainMove"))));
        }
        step();
    }

    private void guess(GameSession session, Moves.Guess guess, boolean safe) {
        open(session, guess.cell());
        // Under any other rule the board says what became of the guess.
        if (!safe && session.origin().dealing().guesses() == Guesses.REAL) {
            guess.risk().ifPresent(risk -> say(TEXTS.get("solverGuessed", Words.percent(risk))));
        }
    }

    private void open(GameSession session, int cell) {
        if (session.game().cover(cell) == Cover.FLAG) {
            session.mark(cell);
        }
        if (session.game().cover(cell) != Cover.OPEN) {
            lastCell = cell;
            if (running.filter(reach -> reach == Reach.ONE_MOVE).isPresent()) {
                tab.panel().cells().reveal(cell);
            }
            session.open(cell);
        }
    }

    private static void flag(GameSession session, int cell) {
        if (session.game().cover(cell) == Cover.QUESTION) {
            session.mark(cell);
        }
        if (session.game().cover(cell) == Cover.BLANK) {
            session.mark(cell);
        }
    }

    private void say(String text) {
        if (!tab.activity().game().status().isOver()) {
            tab.say(text);
        }
    }
}
