package minesweeper.session;

import java.time.Instant;
import java.util.Objects;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Replay;
import org.eclipse.jdt.annotation.Nullable;

/** Tells the store what became of a session's game: that it was begun, given up or finished. */
final class Bookkeeper {
    private final Origin origin;
    private final Standing standing;
    private final Surroundings surroundings;
    private @Nullable Instant ended;
    private boolean stored;

    /** Tells the store's answer about an ending that was undone from one about the present ending. */
    private int undos;

    Bookkeeper(SessionState state, Standing standing, Surroundings surroundings) {
        origin = state.origin();
        this.standing = standing;
        this.surroundings = surroundings;
        ended = state.ended();
        stored = state.stored();
    }

    @Nullable
    Instant ended() {
        return ended;
    }

    boolean isStored() {
        return stored;
    }

    /** Returns a game, which must have its mines, as it would be stored. */
    Replay replay(Game game) {
        return new Replay(
                game.recording(), origin.dealing(), surroundings.player().get(), ended, standing.reasons());
    }

    void begun(Game game) {
        enterInCalendar(game, surroundings.calendar().instant());
    }

    void abandoned(Game game) {
        surroundings.store().addAbandoned(replay(game));
    }

    /** Stores a game, and runs the action once it is safe, unless its ending has been undone by then. */
    void finished(Game game, Runnable whenStored) {
        if (ended == null) {
            ended = surroundings.calendar().instant();
        }
        enterInCalendar(game, Objects.requireNonNull(ended));
        int undosBefore = undos;
        surroundings.store().add(replay(game), () -> {
            if (undos == undosBefore) {
                stored = true;
                whenStored.run();
            }
        });
    }

    void undone() {
        undos++;
        ended = null;
        stored = false;
    }

    private void enterInCalendar(Game game, Instant when) {
        origin.challenge(Challenge.Daily.class)
                .ifPresent(daily -> surroundings
                        .store()
                        .addProgress(
                                daily.asAttempt(game, standing.reasons(), when).asRecord()));
    }
}
