package minesweeper.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.play.GameId;
import minesweeper.engine.play.Replay;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.TabView;
import minesweeper.session.tabs.board.Playing;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.LegacyIds;
import minesweeper.store.tabs.SavedTab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every game has an identity from its start, by which the store keeps it once. */
class IdentityTest {
    private final World world = new World();

    @TempDir
    Path folder;

    private static SavedTab save(GameSession session) {
        Playing tab = new Playing(session.state(), LevelChoice.listed(NamedLevel.of(World.MINES.size())));
        return TabSnapshots.take("a", 1, tab, TabView.USUAL, true);
    }

    /** Leaves out what 1.1.0 did not write, and the mark that the game was stored. */
    private static SavedTab asOld(SavedTab tab) {
        Map<String, String> attributes = new HashMap<>(tab.attributes());
        attributes.keySet().removeAll(Set.of("kind", "gameId", "stored"));
        return new SavedTab(
                tab.id(),
                tab.gameKey(),
                tab.size(),
                tab.rules(),
                tab.cellSize(),
                tab.minefield(),
                tab.inputs(),
                tab.clockMs(),
                attributes);
    }

    private GameSession restore(SavedTab tab) {
        GameSession session =
                world.start(TabSnapshots.restore(tab, Playing::read).content().state());
        session.resume();
        return session;
    }

    private static Replay withoutId(Replay game) {
        return new Replay(game.recording(), game.dealing(), game.player(), game.date(), game.practiceReasons());
    }

    @Test
    void itLastsFromBeforeTheFirstClickThroughATabAndBeingGivenUpToTheEnd() {
        GameSession session = world.dealt();
        Optional<GameId> id = Optional.of(session.state().id().orElseThrow());
        session.open(1);
        session.abandon();
        restore(save(session)).open(0);
        assertEquals(
                List.of(id, id),
                List.of(world.abandoned.get(0).id(), world.history.get(0).id()));
    }

    @Test
    void onlyTheUndoOfAnEndingGivesANewOne() {
        GameSession session = world.begun();
        Optional<GameId> id = session.state().id();
        session.mark(0);
        session.undo();
        session.open(0);
        session.undo();
        session.open(0);
        assertEquals(id, world.history.get(0).id());
        assertNotEquals(id, world.history.get(1).id());
    }

    @Test
    void gamesWithTheSameInputsAreStoredApart() throws StoreException {
        world.begun().open(0);
        world.begun().open(0);
        try (GameStore store = GameStore.open(folder)) {
            assertNotEquals(store.add(world.history.get(0)), store.add(world.history.get(1)));
        }
    }

    @Test
    void anOldTabUnderWayIsKnownByTheKeyOfItsAbandonedRow() {
        GameSession session = world.begun();
        session.abandon();
        restore(asOld(save(session))).open(0);
        assertEquals(
                Optional.of(LegacyIds.ofUnfinished(world.abandoned.get(0))),
                world.history.get(0).id());
    }

    @Test
    void anOldFinishedTabThatIsOfferedAgainIsNotStoredTwice() throws StoreException {
        GameSession session = world.begun();
        session.open(0);
        restore(asOld(save(session)));
        try (GameStore store = GameStore.open(folder)) {
            assertEquals(store.add(withoutId(world.history.get(0))), store.add(world.history.get(1)));
        }
    }
}
