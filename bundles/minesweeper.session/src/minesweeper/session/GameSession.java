package minesweeper.session;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import minesweeper.engine.Deal;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.LiveGame;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Status;
import org.eclipse.jdt.annotation.Nullable;

/** One game from dealing to storing. For one thread, which also gets the dealer's and the store's answers. */
public final class GameSession {
    private final Surroundings surroundings;
    private final Origin origin;
    private final Standing standing;
    private final List<SessionListener> listeners = new CopyOnWriteArrayList<>();
    private LiveGame live;
    private @Nullable PendingDeal pending;
    private @Nullable Instant ended;
    private boolean stored;
    private boolean closed;

    /** Takes a game over. One that had ended is stored now if the program died before it could be. */
    public GameSession(SessionState state, Surroundings surroundings) {
        this.surroundings = surroundings;
        origin = state.origin();
        standing = new Standing(state.practiceReasons());
        live = new LiveGame(withoutUnearnedMines(state.game()), state.nowMs(), surroundings.nanoTime());
        ended = state.ended();
        stored = state.stored();
        if (state.paused()) {
            live.pause();
        }
        if (game().status().isOver() && !stored) {
            store();
        }
    }

    public void addListener(SessionListener listener) {
        listeners.add(listener);
    }

    /** Plays an input at a pixel of the game's cell size, or keeps it until the dealer has answered. */
    public void input(InputKind kind, int x, int y) {
        if (closed) {
            return;
        }
        Input input = origin.steer(game(), live.now(options().allowed(kind), x, y));
        PendingDeal waiting = pending;
        if (waiting != null) {
            waiting.add(input);
        } else if (game().cellNeedingMines(input) != Game.NO_CELL) {
            deal(input);
        } else {
            apply(input);
        }
    }

    /** Opens a covered cell or chords on an opened one, as the Space key does. */
    public void open(int cell) {
        press(InputKind.KEY_OPEN, cell);
    }

    /** Cycles a cell's mark, as the F key does. */
    public void mark(int cell) {
        press(InputKind.KEY_MARK, cell);
    }

    /** Lets go of any held button, making no move. */
    public void releaseButtons() {
        if (game().isButtonHeld() || isDealing()) {
            input(InputKind.RELEASE_ALL, 0, 0);
        }
    }

    /** Takes back a first click that is still waiting for its mines, with the inputs since. */
    public void cancelDealing() {
        PendingDeal waiting = pending;
        if (waiting != null) {
            waiting.cancel();
            finishDeal(waiting, new Deal.Cancelled());
        }
    }

    /** Stops the clock and hides the position of a game that is under way. */
    public void pause() {
        cancelDealing();
        change(live::pause);
    }

    public void resume() {
        if (!closed) {
            change(live::resume);
        }
    }

    /** Ends the game if its time has run out. To be called whenever the seconds change. */
    public void tick() {
        change(live::checkTimeLimit);
    }

    /** Takes back the last move that changed the board, even one that ended the game, which stays stored. */
    public void undo() {
        if (isDealing()) {
            cancelDealing();
        } else if (game().canUndo() && !closed) {
            boolean flaggedFor = practiceReasons().contains(PracticeReason.AUTO_FLAGS);
            Game earlier = withoutUnearnedMines(flaggedFor ? AutoFlags.undone(game()) : game().undone());
            live = new LiveGame(earlier, earlier.lastInputMs(), surroundings.nanoTime());
            ended = null;
            stored = false;
            standing.note(PracticeReason.UNDO, earlier);
            tell(SessionListener::rewound);
        }
    }

    /** Hears of something that may have helped the player. Whether it makes the game practice is decided here. */
    public void note(PracticeReason happened) {
        if (standing.note(happened, game())) {
            tell(SessionListener::changed);
        }
    }

    /** Hears that a position is being analysed, wherever it came from. */
    public void noteAnalysed(Position position) {
        if (game().status() == Status.RUNNING && game().hasShown(position)) {
            note(PracticeReason.EXPORTED);
        }
    }

    /** Pauses the game for good, so that its {@link #state} is final. */
    public void close() {
        pause();
        closed = true;
    }

    /** Closes a game that the player has turned from. One that was under way counts as started. */
    public void abandon() {
        boolean open = !closed;
        close();
        if (open && game().status() == Status.RUNNING) {
            surroundings.store().addAbandoned(replay().orElseThrow());
        }
    }

    /** Tells whether the player wants the next game in place of this loss. A board that was picked out stays. */
    public boolean wantsRestart() {
        return options().restartsAfter(game())
                && origin.isDealt()
                && origin.seed().isEmpty()
                && !practiceReasons().contains(PracticeReason.AUTOPLAY);
    }

    /** Tells whether the press of a button, with no other one held, asks for the next game. */
    public boolean asksForNextGame(boolean middleButton) {
        return game().status().isOver() && options().startsNextGame(middleButton);
    }

    /** Returns the game as it stands. Never apply an input to it. */
    public Game game() {
        return live.game();
    }

    public Origin origin() {
        return origin;
    }

    public Level level() {
        return new Level(game().size(), origin.dealing());
    }

    /** Returns why the game is not ranked, which is empty if it is. */
    public Set<PracticeReason> practiceReasons() {
        return standing.reasons();
    }

    public boolean isDealing() {
        return pending != null;
    }

    public boolean isPaused() {
        return live.isPaused();
    }

    /** Tells whether time is passing for a game that is under way. */
    public boolean isTicking() {
        return live.isTicking();
    }

    /** Tells whether nothing would be lost by dealing another game in its place. */
    public boolean isUntouched() {
        return game().minefield() == null && !game().canUndo() && !game().isButtonHeld() && !isDealing();
    }

    /** Returns the playing time. */
    public long timeMs() {
        return live.timeMs();
    }

    /** Returns the present time on the inputs' scale. */
    public long nowMs() {
        return live.nowMs();
    }

    /** Returns the time that the limit leaves, which is vast if there is none. */
    public long msLeft() {
        return live.msLeft();
    }

    /** Returns a cell that is known to be safe to start this board on, or {@link Game#NO_CELL}. */
    public int safeStartCell() {
        return game().startCell() == Game.NO_CELL ? origin.startCell() : game().startCell();
    }

    /** Returns the whole game so far, or nothing while it has no mines. */
    public Optional<Replay> replay() {
        if (game().minefield() == null) {
            return Optional.empty();
        }
        return Optional.of(new Replay(
                game().recording(), origin.dealing(), surroundings.player().get(), ended, practiceReasons()));
    }

    /** Returns what it takes to go on later, from a pause. It shares this session's game. */
    public SessionState state() {
        return new SessionState(game(), origin, practiceReasons(), live.nowMs(), true, ended, stored);
    }

    /** The first click is safe only because the mines are laid around it, so without it they have to go. */
    private Game withoutUnearnedMines(Game game) {
        if (!origin.isDealt() || game.status() != Status.FRESH || game.minefield() == null) {
            return game;
        }
        Game bare = new Game(game.size(), game.rules());
        game.inputs().forEach(bare::apply);
        return bare;
    }

    private PlayOptions options() {
        return surroundings.options().get();
    }

    private void press(InputKind key, int cell) {
        Input input = inputAt(game(), key, cell);
        input(key, input.x(), input.y());
    }

    /** Returns an input in the middle of a cell, without its time. */
    static Input inputAt(Game game, InputKind kind, int cell) {
        int side = game.cellSize();
        return new Input(
                0, kind, game.size().x(cell) * side + side / 2, game.size().y(cell) * side + side / 2);
    }

    private void deal(Input firstClick) {
        PendingDeal waiting = new PendingDeal(firstClick);
        pending = waiting;
        long seed = origin.seed().orElseGet(surroundings.chance());
        surroundings
                .dealers()
                .deal(
                        level(),
                        origin.wishes(),
                        game().cellAt(firstClick),
                        seed,
                        waiting::isCancelled,
                        deal -> finishDeal(waiting, deal));
        if (pending == waiting) {
            tell(SessionListener::waitingForDealer);
        }
    }

    private void finishDeal(PendingDeal waiting, Deal deal) {
        if (pending != waiting) {
            return;
        }
        pending = null;
        tell(listener -> listener.dealt(deal));
        if (deal instanceof Deal.Dealt dealt) {
            live.layMines(dealt.minefield());
            // Stamped anew, so that the clock starts when the board is ready.
            waiting.inputs().forEach(input -> apply(input.at(live.nowMs())));
        } else {
            releaseButtons();
        }
    }

    private void apply(Input input) {
        Status before = game().status();
        boolean ticking = isTicking();
        boolean onlyPointed = input.kind() == InputKind.MOVE && !game().isButtonHeld();
        int changes = game().changes();
        Move move = live.apply(input);
        if (move.changed() && game().status() == Status.RUNNING && options().autoFlags()) {
            standing.note(PracticeReason.AUTO_FLAGS, game());
            AutoFlags.place(live, input, changes);
        }
        if (!onlyPointed || before != game().status() || ticking != isTicking()) {
            report(before, move);
        }
    }

    private void change(Runnable change) {
        Status before = game().status();
        change.run();
        report(before, Move.NONE);
    }

    private void report(Status before, Move move) {
        if (before == Status.FRESH && game().status() == Status.RUNNING) {
            enterInCalendar(surroundings.calendar().instant());
        }
        if (game().status().isOver() && !before.isOver()) {
            store();
            tell(listener -> listener.ended(move));
        } else if (move.changed()) {
            tell(listener -> listener.moved(move));
        } else {
            tell(SessionListener::changed);
        }
    }

    private void store() {
        if (ended == null) {
            ended = surroundings.calendar().instant();
        }
        enterInCalendar(Objects.requireNonNull(ended));
        Game finished = game();
        surroundings.store().add(replay().orElseThrow(), () -> {
            // After an undo the session holds another game, which is not the one that was stored.
            if (finished == game()) {
                stored = true;
                tell(SessionListener::stored);
            }
        });
    }

    private void enterInCalendar(Instant when) {
        if (origin.challenge().isPresent() && origin.challenge().get() instanceof Challenge.Daily daily) {
            surroundings
                    .store()
                    .enter(daily.asAttempt(
                            game(), practiceReasons(), LocalDate.ofInstant(when, ZoneId.systemDefault())));
        }
    }

    private void tell(Consumer<SessionListener> news) {
        listeners.forEach(news);
    }
}
