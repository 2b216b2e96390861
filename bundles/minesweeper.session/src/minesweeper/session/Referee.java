package minesweeper.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Judge;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Ruling;
import minesweeper.engine.play.Status;
import org.eclipse.jdt.annotation.Nullable;

/** Has each opening move judged before it is played. Inputs wait their turn meanwhile, and keep their times. */
final class Referee {
    /** On a larger board, only a move that the numbers near it prove safe is judged at once. */
    private static final int MOST_CELLS_AT_ONCE = 100 * 100;

    /** Most of a frame. What takes longer starts again in a job. */
    private static final long AT_ONCE_NANOS = 12_000_000;

    /** The session, as the referee sees it. */
    interface Table {
        Game game();

        /** Goes on with the same inputs on other mines. */
        void redraw(Game redrawn);

        void play(Input input);

        void tell(Consumer<SessionListener> news);
    }

    private final Origin origin;
    private final Surroundings surroundings;
    private final Table table;
    private final Deque<Input> waiting = new ArrayDeque<>();

    /** Cancels the job that is judging the first waiting input. */
    private @Nullable AtomicBoolean job;

    Referee(Origin origin, Surroundings surroundings, Table table) {
        this.origin = origin;
        this.surroundings = surroundings;
        this.table = table;
    }

    boolean isJudging() {
        return job != null;
    }

    /** Tells whether an input has to be judged, or to wait for one that is. */
    boolean wants(Input input) {
        return isJudging() || !cellsToJudge(input).isEmpty();
    }

    void submit(Input input) {
        waiting.add(input);
        playWaiting();
    }

    /** Takes back the waiting inputs. A pause among them has already begun, so it is played. */
    void dismiss() {
        AtomicBoolean cancelled = job;
        if (cancelled != null) {
            cancelled.set(true);
        }
        job = null;
        waiting.removeIf(input -> input.kind() != InputKind.RELEASE_ALL && input.kind() != InputKind.PAUSE);
        playWaiting();
    }

    /** The first click is the dealer's to keep safe. */
    private List<Integer> cellsToJudge(Input input) {
        boolean judged =
                origin.dealing().guesses() != Guesses.REAL && table.game().status() == Status.RUNNING;
        return judged ? table.game().cellsOpenedBy(input) : List.of();
    }

    private void playWaiting() {
        while (!isJudging() && !waiting.isEmpty()) {
            List<Integer> cells = cellsToJudge(waiting.element());
            if (cells.isEmpty()) {
                table.play(waiting.remove());
            } else {
                judge(hearing(cells));
            }
        }
    }

    private PendingMove hearing(List<Integer> cells) {
        Game game = table.game();
        Recording soFar = game.recording();
        // By the cells opened and not by the inputs, so that with a seed the same clicks give the same game.
        long seed = new SplittableRandom(origin.seed().orElseGet(surroundings.chance())).nextLong()
                + game.safeCellsOpened();
        return new PendingMove(
                new Judge.Attempt(origin.dealing().guesses(), game.position(), soFar.minefield(), cells, seed), soFar);
    }

    private void judge(PendingMove hearing) {
        LongSupplier clock = surroundings.nanoTime();
        long began = clock.getAsLong();
        boolean large = table.game().size().cells() > MOST_CELLS_AT_ONCE;
        hearing.hold(surroundings.judges(), () -> large || clock.getAsLong() - began > AT_ONCE_NANOS)
                .ifPresentOrElse(this::carryOut, () -> judgeLater(hearing));
    }

    private void judgeLater(PendingMove hearing) {
        AtomicBoolean cancelled = new AtomicBoolean();
        job = cancelled;
        table.tell(SessionListener::waitingForJudge);
        Surroundings.Judges judges = surroundings.judges();
        judges.inJob(() -> hearing.hold(judges, cancelled::get), outcome -> {
            if (!cancelled.get()) {
                job = null;
                carryOut(outcome.orElse(new PendingMove.Outcome(Ruling.UNCOUNTED, Optional.empty())));
                playWaiting();
            }
        });
    }

    private void carryOut(PendingMove.Outcome outcome) {
        outcome.redrawn().ifPresent(table::redraw);
        table.play(waiting.remove());
        table.tell(listener -> listener.judged(outcome.ruling()));
    }
}
