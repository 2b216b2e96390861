package minesweeper.session.tabs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.deal.BbbvRange;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.PracticeReason;
import minesweeper.formats.GameFile;
import minesweeper.session.GameSession;
import minesweeper.session.PositionRows;
import minesweeper.session.SessionState;
import minesweeper.session.World;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.session.tabs.board.Playing;
import minesweeper.session.tabs.board.Watching;
import minesweeper.session.tabs.position.PositionEditsTest;
import minesweeper.session.tabs.position.Studying;
import minesweeper.store.StoreException;
import minesweeper.store.tabs.SavedTab;
import minesweeper.store.tabs.TabStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedTabsTest {
    private static final TabView VIEW = new TabView(24, 3, 0);
    private static final LevelChoice CHOICE =
            LevelChoice.custom(new NamedLevel("R&D 张三", World.LEVEL.size(), 60, null));

    @TempDir
    Path folder;

    private final World world = new World();

    private <T extends TabContent> T savedAndRestored(T content, Function<TabReader, T> reader, boolean orderly)
            throws StoreException {
        new TabStore(folder).save(TabSnapshots.take("a", 1, content, VIEW, orderly));
        TabSnapshots.Restored<T> restored =
                TabSnapshots.restore(new TabStore(folder).load("a").orElseThrow(), reader);
        assertEquals(VIEW, restored.view());
        return restored.content();
    }

    private GameSession savedAndRestored(GameSession session, boolean orderly) throws StoreException {
        var playing = savedAndRestored(new Playing(session.state(), CHOICE), Playing::read, orderly);
        assertEquals(CHOICE, playing.choice());
        return world.start(playing.state());
    }

    @Test
    void aGameComesBackPausedWithItsPositionTimeAndReasons() throws StoreException {
        GameSession session = world.begun();
        session.note(PracticeReason.EXPORTED);
        world.waitMs(7000);
        session.close();
        GameSession restored = savedAndRestored(session, true);
        world.waitMs(3000);
        assertTrue(restored.isPaused());
        assertEquals(7000, restored.timeMs());
        assertEquals(session.game().position(), restored.game().position());
        assertEquals(Set.of(PracticeReason.EXPORTED), restored.practiceReasons());
    }

    @Test
    void aTabThatWasNotSavedInOrderComesBackAsPractice() throws StoreException {
        assertEquals(
                Set.of(PracticeReason.CRASHED),
                savedAndRestored(world.begun(), false).practiceReasons());
    }

    @Test
    void aPracticeGameOfTheFirstReleaseStaysPracticeWithoutAReason() {
        SavedTab old = new SavedTab(
                "a",
                1,
                World.LEVEL.size(),
                World.RULES,
                16,
                null,
                List.of(),
                0,
                Map.of("practice", "true", "dealing", "safe"));
        var playing = TabSnapshots.restore(old, Playing::read).content();
        assertEquals(Set.of(PracticeReason.UNSTATED), playing.state().practiceReasons());
    }

    @Test
    void aRangeOf3bvMakesAGamePracticeAndComesBackWithItsTab() throws StoreException {
        Wishes wishes = new Wishes(new BbbvRange(2, 3));
        LevelChoice choice = LevelChoice.listed(CHOICE.picked().withWishes(new Wishes(new BbbvRange(1, 9))))
                .withWishes(wishes);
        SessionState state = SessionState.dealt(World.LEVEL, World.RULES).wishing(wishes);
        var restored = savedAndRestored(new Playing(state, choice), Playing::read, true);
        GameSession session = world.start(restored.state());
        session.open(1);
        assertEquals(wishes, world.lastWishes());
        assertEquals(Set.of(PracticeReason.CHOSEN_BBBV), session.practiceReasons());
        assertEquals(choice, restored.choice());
        assertEquals(wishes, choice.among(List.of(CHOICE.picked())).wishes());
    }

    @Test
    void aLevelWithoutWishesIsSavedAsInTheFirstRelease() {
        assertEquals("custom\t\t5x1/2\t60\t\tR&D 张三", CHOICE.encode());
    }

    @Test
    void aReplayComesBackStoppedAtItsMoment() throws StoreException {
        GameSession session = world.begun();
        world.waitMs(2000);
        session.open(4);
        Watching watching = Watching.of(session.replay().orElseThrow(), "win.evf");
        watching.playback().seek(1200);
        var restored = savedAndRestored(watching, Watching::read, false);
        assertEquals(
                List.of(watching.replay(), "win.evf", 1200L, Watching.Mode.STOPPED),
                List.of(restored.replay(), restored.name(), restored.playback().nowMs(), restored.mode()));
    }

    @Test
    void aPositionComesBackWithItsNameItsPictureAndItsQuestion() throws StoreException {
        Position position = Position.covered(new BoardSize(3, 2, 2)).with(0, 1).with(4, Position.FLAGGED);
        assertEquals("1??/?F?", PositionRows.of(position));
        Studying studying = new Studying(position, "局面.txt");
        assertEquals(studying, savedAndRestored(studying, Studying::read, false));
        Studying uncounted = new Studying(position, "", GameFile.Puzzle.Count.MISSING, Optional.empty());
        assertEquals(uncounted, savedAndRestored(uncounted, Studying::read, false));
        assertEquals(PositionEditsTest.READ, savedAndRestored(PositionEditsTest.READ, Studying::read, false));
    }

    @Test
    void aPositionIsWorthReopeningOnceItHasACellOrAPicture() {
        Position blank = Position.covered(BoardSize.BEGINNER);
        assertFalse(new Studying(blank, "").isWorthReopening());
        assertTrue(new Studying(blank.with(0, 1), "").isWorthReopening());
        assertTrue(PositionEditsTest.READ.isWorthReopening());
    }

    @Test
    void anOldClosedTabThatCannotBeReadStaysAndKeepsNoOtherFromClosing() throws Exception {
        TabStore store = new TabStore(folder);
        Path unreadable = Files.createDirectories(folder.resolve("tabs/closed-000000000000.tab"));
        for (int number = 0; number < 21; number++) {
            store.save(TabSnapshots.take("tab", number, PositionEditsTest.READ, VIEW, true));
            new ClosedTabs(store).add("tab");
        }
        assertTrue(Files.exists(unreadable));
        assertEquals(21, store.ids().size());
    }

    @Test
    void theLastTwentyClosedTabsReopenLatestFirstAndEachOnce() throws StoreException {
        TabStore store = new TabStore(folder);
        ClosedTabs closed = new ClosedTabs(store);
        for (int number = 1; number <= 22; number++) {
            store.save(
                    TabSnapshots.take("tab", number, new Playing(world.begun().state(), CHOICE), VIEW, true));
            closed.add("tab");
        }
        assertEquals(List.of(), closed.openIds());
        for (int number = 22; number > 2; number--) {
            assertTrue(closed.reopen("back-" + number));
            assertEquals(number, store.load("back-" + number).orElseThrow().gameKey());
        }
        assertFalse(closed.reopen("none"));
    }

    @Test
    void aTimeToBeatComesBack() throws StoreException {
        SessionState sent = SessionState.given(World.MINES, 1, World.RULES).toBeat(OptionalLong.of(7210));

        assertEquals(
                OptionalLong.of(7210),
                savedAndRestored(world.start(sent), true).origin().beatMs());
    }
}
