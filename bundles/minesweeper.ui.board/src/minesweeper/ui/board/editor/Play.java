package minesweeper.ui.board.editor;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import minesweeper.engine.Deal;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.LiveGame;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Status;
import minesweeper.ui.board.settings.LevelChoice;
import minesweeper.ui.board.settings.NamedLevel;
import minesweeper.ui.board.settings.NamedLevels;
import minesweeper.ui.board.settings.Settings;
import minesweeper.ui.board.sound.Sound;
import minesweeper.ui.board.sound.Speaker;
import minesweeper.ui.board.text.Wording;
import minesweeper.ui.board.workbench.Storage;
import minesweeper.ui.board.workbench.UiTimer;
import org.eclipse.jdt.annotation.Nullable;

/** A game being played in a tab: it feeds the engine, keeps the clock ticking, and stores the game when it ends. */
public final class Play implements Activity {
    private static final int COUNTDOWN_MS = 10_000;

    /**
     * Where a game's mines come from.
     *
     * @param startCell a cell that is known to be safe, or {@link Game#NO_CELL}
     */
    record Origin(LevelChoice choice, Dealing dealing, OptionalLong seed, int startCell) {}

    private final BoardTab tab;
    private final LiveGame live;
    private final Origin origin;
    private final String title;
    private final DealingJob dealer;
    private final UiTimer ticker;
    private LevelChoice choice;
    private @Nullable Instant ended;
    private boolean stored;

    Play(BoardTab tab, LiveGame live, Origin origin) {
        this.tab = tab;
        this.live = live;
        this.origin = origin;
        choice = origin.choice();
        title = title(choice, origin.dealing());
        dealer = new DealingJob(tab.panel().caption());
        ticker = new UiTimer(tab.display(), this::tick);
    }

    private static String title(LevelChoice choice, Dealing dealing) {
        return Wording.level(choice.current().label(), dealing);
    }

    /** Goes on with a saved game that had ended, storing it now if the program died before it could. */
    void restoreEnding(Instant when, boolean isStored) {
        ended = when;
        stored = isStored;
        if (!stored) {
            store();
        }
    }

    /** Plays an input at a pixel of the game's cell size. */
    void input(InputKind kind, int x, int y) {
        if (dealer.isBusy()) {
            return;
        }
        Input input = live.now(kind, x, y);
        int firstCell = game().cellNeedingMines(input);
        if (firstCell == Game.NO_CELL) {
            apply(input);
        } else {
            long seed = origin.seed().orElseGet(ThreadLocalRandom.current()::nextLong);
            dealer.deal(level(), firstCell, seed, deal -> start(deal, input));
        }
    }

    /** Opens a covered cell or chords on an opened one, as the Space key does. */
    public void open(int cell) {
        inputAt(InputKind.KEY_OPEN, cell);
    }

    /** Cycles a cell's mark, as the F key does. */
    public void mark(int cell) {
        inputAt(InputKind.KEY_MARK, cell);
    }

    /** Tells whether moves are ignored because the mines are still being laid. */
    public boolean isDealing() {
        return dealer.isBusy();
    }

    public void cancelDealing() {
        dealer.cancel();
        releaseButtons();
    }

    /** Keeps the game off the hero board, because the player has had help. */
    public void markPractice() {
        if (!live.isPractice()) {
            live.markPractice();
            tab.update();
        }
    }

    public boolean isPractice() {
        return live.isPractice();
    }

    public boolean isPaused() {
        return live.isPaused();
    }

    public void undo() {
        if (game().canUndo()) {
            ticker.cancel();
            live.undo();
            ended = null;
            stored = false;
            tab.gameRewound();
        }
    }

    /** Returns this game's board, to be played again, or nothing while it has no mines. */
    public Optional<Content> again() {
        return replay().map(game -> Content.board(game.recording().minefield(), safeStartCell(), choice));
    }

    /** Chooses the level of the next game, leaving this one alone. */
    public void setChoice(LevelChoice next) {
        choice = next;
    }

    /** Tells whether the preferences now ask for another game, and nothing would be lost by dealing it. */
    boolean isOutdated() {
        if (!isUntouched() || origin.seed().isPresent()) {
            return false;
        }
        NamedLevel level = choice.current();
        return !Settings.rules(level).equals(game().rules())
                || !title(choice, level.level().dealing()).equals(title);
    }

    private boolean isUntouched() {
        return game().minefield() == null && !game().canUndo() && !game().isButtonHeld() && !dealer.isBusy();
    }

    void releaseButtons() {
        if (game().isButtonHeld() && !dealer.isBusy()) {
            Status before = game().status();
            live.releaseButtons();
            settle(before, Move.NONE);
        }
    }

    Origin origin() {
        return origin;
    }

    long nowMs() {
        return live.nowMs();
    }

    @Nullable
    Instant ended() {
        return ended;
    }

    boolean isStored() {
        return stored;
    }

    @Override
    public Game game() {
        return live.game();
    }

    @Override
    public Level level() {
        return new Level(game().size(), origin.dealing());
    }

    @Override
    public LevelChoice choice() {
        return choice;
    }

    @Override
    public Optional<Replay> replay() {
        if (game().minefield() == null) {
            return Optional.empty();
        }
        String player = Settings.store().getString(Settings.PLAYER);
        return Optional.of(new Replay(game().recording(), origin.dealing(), player, ended, live.isPractice()));
    }

    @Override
    public int safeStartCell() {
        return game().startCell() == Game.NO_CELL ? origin.startCell() : game().startCell();
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public TabState state() {
        Status status = game().status();
        if (status.isOver()) {
            return status.isWon() ? TabState.WON : TabState.LOST;
        }
        if (status == Status.FRESH) {
            return TabState.FRESH;
        }
        return live.isPaused() ? TabState.PAUSED : TabState.RUNNING;
    }

    @Override
    public long timeMs() {
        return live.timeMs();
    }

    @Override
    public void togglePause() {
        if (live.isPaused()) {
            live.resume();
            settle(game().status(), Move.NONE);
        } else {
            suspend();
        }
    }

    @Override
    public void suspend() {
        dealer.cancel();
        Status before = game().status();
        live.pause();
        settle(before, Move.NONE);
    }

    @Override
    public void dispose() {
        dealer.cancel();
        ticker.cancel();
    }

    private void inputAt(InputKind kind, int cell) {
        int side = game().cellSize();
        input(kind, game().size().x(cell) * side + side / 2, game().size().y(cell) * side + side / 2);
    }

    private void start(Deal deal, Input firstClick) {
        if (deal instanceof Deal.Dealt dealt) {
            live.layMines(dealt.minefield());
            // Stamped anew, so that the clock starts when the board is ready.
            apply(firstClick.at(live.nowMs()));
            tab.afterPaint(() -> NamedLevels.setLast(choice));
        } else {
            releaseButtons();
        }
    }

    private void apply(Input input) {
        Status before = game().status();
        boolean held = game().isButtonHeld();
        Move move = live.apply(input);
        if (input.kind() != InputKind.MOVE
                || held
                || before != game().status()
                || live.isRunning() != ticker.isWaiting()) {
            settle(before, move);
        }
    }

    /** Draws the consequences of whatever has just happened to the game. */
    private void settle(Status before, Move move) {
        boolean justEnded = game().status().isOver() && !before.isOver();
        if (live.isRunning()) {
            ticker.start(live.msToNextSecond());
        } else {
            ticker.cancel();
        }
        if (justEnded) {
            ended = Instant.now();
            store();
            tab.gameEnded(move);
            Speaker.play(game().status().isWon() ? Sound.WIN : Sound.EXPLODE);
        } else if (move.changed()) {
            tab.moveMade(move);
            Speaker.play(game().cover(move.cell()) == Cover.OPEN ? Sound.OPEN : Sound.FLAG);
        } else {
            tab.update();
        }
    }

    private void store() {
        Game finished = game();
        replay().ifPresent(replay -> Storage.add(replay, () -> {
            stored |= finished == game();
            tab.autosave().soon();
        }));
    }

    private void tick() {
        Status before = game().status();
        live.checkTimeLimit();
        if (live.isRunning() && live.msLeft() <= COUNTDOWN_MS) {
            Speaker.play(Sound.TICK);
        }
        settle(before, Move.NONE);
    }
}
