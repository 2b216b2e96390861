package minesweeper.ui.board.editor;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.LiveGame;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.store.SavedTab;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.Viewport;
import minesweeper.ui.board.settings.LevelChoice;
import minesweeper.ui.board.settings.NamedLevels;
import org.eclipse.jdt.annotation.Nullable;

/** Turns a tab into what is saved of it, and back. The attributes' names are stored, so they never change. */
final class TabSnapshots {
    private static final String REPLAY_NAME = "replayName";
    private static final String PLAYER = "player";
    private static final String LEVEL = "level";
    private static final String DEALING = "dealing";
    private static final String PRACTICE = "practice";
    private static final String SEED = "seed";
    private static final String START_CELL = "startCell";
    private static final String ENDED = "ended";
    private static final String STORED = "stored";
    private static final String ORDERLY = "orderly";
    private static final String ZOOM = "zoom";
    private static final String COLUMN = "column";
    private static final String ROW = "row";

    private final SavedTab saved;

    private TabSnapshots(SavedTab saved) {
        this.saved = saved;
    }

    /** Takes a snapshot. It is orderly if no move can follow it. */
    static SavedTab take(BoardTab tab, String id, long gameKey, boolean orderly) {
        Viewport view = tab.panel().cells().viewport();
        Map<String, String> attributes = new TreeMap<>();
        attributes.put(ZOOM, String.valueOf(tab.panel().zoom()));
        attributes.put(COLUMN, String.valueOf(view.firstColumn()));
        attributes.put(ROW, String.valueOf(view.firstRow()));
        attributes.put(ORDERLY, String.valueOf(orderly));
        attributes.put(DEALING, tab.activity().level().dealing().id());
        if (tab.activity() instanceof Watch watch) {
            Replay replay = watch.replay().orElseThrow();
            Recording all = replay.recording();
            attributes.put(REPLAY_NAME, watch.name());
            attributes.put(PLAYER, replay.player());
            putStanding(attributes, replay.practice(), replay.date());
            return new SavedTab(
                    id,
                    gameKey,
                    tab.size(),
                    all.rules(),
                    all.cellSize(),
                    all.minefield(),
                    all.inputs(),
                    watch.playback().nowMs(),
                    attributes);
        }
        Play play = (Play) tab.activity();
        Game game = play.game();
        attributes.put(LEVEL, play.choice().encode());
        attributes.put(START_CELL, String.valueOf(play.origin().startCell()));
        attributes.put(STORED, String.valueOf(play.isStored()));
        play.origin().seed().ifPresent(seed -> attributes.put(SEED, String.valueOf(seed)));
        putStanding(attributes, play.isPractice(), play.ended());
        return new SavedTab(
                id,
                gameKey,
                game.size(),
                game.rules(),
                game.cellSize(),
                game.minefield(),
                game.inputs(),
                play.nowMs(),
                attributes);
    }

    static Content restore(SavedTab saved) {
        return new TabSnapshots(saved)::start;
    }

    private static void putStanding(Map<String, String> attributes, boolean practice, @Nullable Instant ended) {
        attributes.put(PRACTICE, String.valueOf(practice));
        if (ended != null) {
            attributes.put(ENDED, String.valueOf(ended.toEpochMilli()));
        }
    }

    private Activity start(BoardTab tab) {
        BoardCanvas cells = tab.panel().cells();
        tab.panel().setZoom((int) number(ZOOM).orElse(BoardPanel.FIT));
        tab.panel()
                .whenArranged(() -> cells.setViewport(
                        cells.viewport().scrolledTo((int) number(COLUMN).orElse(0), (int)
                                number(ROW).orElse(0))));
        Minefield field = saved.minefield();
        return field != null && saved.attributes().containsKey(REPLAY_NAME) ? watch(tab, field) : play(tab);
    }

    private Watch watch(BoardTab tab, Minefield field) {
        Recording recording = new Recording(field, saved.rules(), saved.cellSize(), saved.inputs());
        Instant date = ended().isPresent() ? ended().get() : null;
        Replay replay = new Replay(recording, dealing(), text(PLAYER), date, isSet(PRACTICE));
        Watch watch = new Watch(tab, replay, text(REPLAY_NAME));
        watch.playback().seek(saved.clockMs());
        return watch;
    }

    private Play play(BoardTab tab) {
        Minefield field = saved.minefield();
        Game game = field == null
                ? new Game(saved.size(), saved.rules())
                : new Game(field, saved.rules(), saved.cellSize());
        saved.inputs().forEach(game::apply);
        LiveGame live = LiveGame.restore(game, saved.clockMs(), isSet(PRACTICE), !isSet(ORDERLY), System::nanoTime);
        LevelChoice choice =
                LevelChoice.decode(text(LEVEL)).orElseGet(() -> LevelChoice.listed(NamedLevels.of(saved.size())));
        int startCell = (int) number(START_CELL).orElse(Game.NO_CELL);
        Play play = new Play(tab, live, new Play.Origin(choice, dealing(), number(SEED), startCell));
        if (game.status().isOver()) {
            play.restoreEnding(ended().orElseGet(Instant::now), isSet(STORED));
        }
        return play;
    }

    private Dealing dealing() {
        return new Dealing(text(DEALING));
    }

    private Optional<Instant> ended() {
        return number(ENDED).stream().mapToObj(Instant::ofEpochMilli).findFirst();
    }

    private String text(String name) {
        return saved.attributes().getOrDefault(name, "");
    }

    private boolean isSet(String name) {
        return Boolean.parseBoolean(text(name));
    }

    private OptionalLong number(String name) {
        return text(name).isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text(name)));
    }
}
