package minesweeper.session.tabs;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import minesweeper.engine.Minefield;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Playback;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.engine.stats.Meter;
import minesweeper.formats.GameFile;
import minesweeper.session.Challenge;
import minesweeper.session.Origin;
import minesweeper.session.SessionState;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.store.tabs.SavedTab;
import org.eclipse.jdt.annotation.Nullable;

/** Turns a tab into what is saved of it, and back. The attributes' names are stored, so they never change. */
public final class TabSnapshots {
    /** A tab as it was saved. */
    public record Restored(TabContent content, TabView view) {}

    private static final String REPLAY_NAME = "replayName";
    private static final String POSITION = "position";
    private static final String POSITION_NAME = "positionName";
    private static final String MINE_COUNT = "mineCount";
    private static final String PLAYER = "player";
    private static final String LEVEL = "level";
    private static final String DEALING = "dealing";
    private static final String PRACTICE = "practice";
    private static final String PRACTICE_REASONS = "practiceReasons";
    private static final String WISHES = "wishes";
    private static final String CHALLENGE = "challenge";
    private static final String COVERED = "covered";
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

    /** Takes a snapshot, which any thread may then save. It is orderly if no move can follow it. */
    public static SavedTab take(String id, long gameKey, TabContent content, TabView view, boolean orderly) {
        Map<String, String> attributes = new TreeMap<>();
        attributes.put(ZOOM, String.valueOf(view.zoom()));
        attributes.put(COLUMN, String.valueOf(view.column()));
        attributes.put(ROW, String.valueOf(view.row()));
        attributes.put(ORDERLY, String.valueOf(orderly));
        if (content instanceof TabContent.Playing playing) {
            return take(id, gameKey, playing, attributes);
        }
        if (content instanceof TabContent.Watching watching) {
            return take(id, gameKey, watching, attributes);
        }
        TabContent.Studying studying = (TabContent.Studying) content;
        attributes.put(POSITION, PositionRows.of(studying.position()));
        attributes.put(POSITION_NAME, studying.name());
        attributes.put(MINE_COUNT, studying.count().name());
        studying.picture().ifPresent(picture -> picture.saveIn(attributes));
        return new SavedTab(
                id,
                gameKey,
                studying.position().size(),
                Rules.CLASSIC,
                Input.CELL_SIZE,
                null,
                List.of(),
                0,
                attributes);
    }

    private static SavedTab take(String id, long gameKey, TabContent.Playing playing, Map<String, String> attributes) {
        SessionState state = playing.state();
        Game game = state.game();
        attributes.put(LEVEL, playing.choice().encode());
        attributes.put(WISHES, state.origin().wishes().encode());
        attributes.put(START_CELL, String.valueOf(state.origin().startCell()));
        attributes.put(STORED, String.valueOf(state.stored()));
        state.origin().challenge().ifPresent(challenge -> attributes.put(CHALLENGE, challenge.encode()));
        state.origin().seed().ifPresent(seed -> attributes.put(SEED, String.valueOf(seed)));
        putStanding(attributes, state.origin().dealing(), state.practiceReasons(), state.ended());
        return new SavedTab(
                id,
                gameKey,
                game.size(),
                game.rules(),
                game.cellSize(),
                game.minefield(),
                game.inputs(),
                state.nowMs(),
                attributes);
    }

    private static SavedTab take(
            String id, long gameKey, TabContent.Watching watching, Map<String, String> attributes) {
        Replay replay = watching.replay();
        Recording all = replay.recording();
        attributes.put(REPLAY_NAME, watching.name());
        attributes.put(PLAYER, replay.player());
        attributes.put(COVERED, String.valueOf(watching.mode() == TabContent.Watching.Mode.COVERED));
        putStanding(attributes, replay.dealing(), replay.practiceReasons(), replay.date());
        return new SavedTab(
                id,
                gameKey,
                all.minefield().size(),
                all.rules(),
                all.cellSize(),
                all.minefield(),
                all.inputs(),
                watching.playback().nowMs(),
                attributes);
    }

    private static void putStanding(
            Map<String, String> attributes, Dealing dealing, Set<PracticeReason> reasons, @Nullable Instant ended) {
        attributes.put(DEALING, dealing.encode());
        attributes.put(PRACTICE, String.valueOf(!reasons.isEmpty()));
        attributes.put(PRACTICE_REASONS, PracticeReason.encode(reasons));
        if (ended != null) {
            attributes.put(ENDED, String.valueOf(ended.toEpochMilli()));
        }
    }

    /** Plays the saved inputs again, which is slow for a long game. */
    public static Restored restore(SavedTab saved) {
        TabSnapshots reader = new TabSnapshots(saved);
        TabView view = new TabView(reader.whole(ZOOM, 0), reader.whole(COLUMN, 0), reader.whole(ROW, 0));
        return new Restored(reader.content(), view);
    }

    private TabContent content() {
        Minefield field = saved.minefield();
        if (saved.attributes().containsKey(POSITION)) {
            return new TabContent.Studying(
                    PositionRows.parse(saved.size(), text(POSITION)),
                    text(POSITION_NAME),
                    text(MINE_COUNT).isEmpty()
                            ? GameFile.Puzzle.Count.GIVEN
                            : GameFile.Puzzle.Count.valueOf(text(MINE_COUNT)),
                    Screenshot.savedIn(saved.attributes()));
        }
        return field != null && saved.attributes().containsKey(REPLAY_NAME) ? watching(field) : playing();
    }

    private TabContent watching(Minefield field) {
        Recording recording = new Recording(field, saved.rules(), saved.cellSize(), saved.inputs());
        Playback playback = new Playback(recording);
        playback.seek(saved.clockMs());
        Replay replay = new Replay(recording, Dealing.decode(text(DEALING)), text(PLAYER), ended(), practiceReasons());
        return new TabContent.Watching(
                replay,
                text(REPLAY_NAME),
                playback,
                new Meter(field),
                isSet(COVERED) ? TabContent.Watching.Mode.COVERED : TabContent.Watching.Mode.STOPPED);
    }

    private TabContent playing() {
        Minefield field = saved.minefield();
        Game game = field == null
                ? new Game(saved.size(), saved.rules())
                : new Game(field, saved.rules(), saved.cellSize());
        saved.inputs().forEach(game::apply);
        Origin origin = new Origin(
                Dealing.decode(text(DEALING)),
                Wishes.decode(text(WISHES)),
                number(SEED),
                whole(START_CELL, Game.NO_CELL),
                Challenge.decode(text(CHALLENGE)));
        SessionState state =
                new SessionState(game, origin, practiceReasons(), saved.clockMs(), true, ended(), isSet(STORED));
        LevelChoice choice =
                LevelChoice.decode(text(LEVEL)).orElseGet(() -> LevelChoice.listed(NamedLevel.of(saved.size())));
        return new TabContent.Playing(isSet(ORDERLY) ? state : state.afterCrash(), choice);
    }

    private Set<PracticeReason> practiceReasons() {
        return PracticeReason.decode(isSet(PRACTICE), text(PRACTICE_REASONS));
    }

    private @Nullable Instant ended() {
        return number(ENDED).isPresent() ? Instant.ofEpochMilli(number(ENDED).getAsLong()) : null;
    }

    private String text(String name) {
        return saved.attributes().getOrDefault(name, "");
    }

    private boolean isSet(String name) {
        return Boolean.parseBoolean(text(name));
    }

    private int whole(String name, int otherwise) {
        return (int) number(name).orElse(otherwise);
    }

    private OptionalLong number(String name) {
        return text(name).isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text(name)));
    }
}
