package minesweeper.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.GameStats;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.TabView;
import minesweeper.session.tabs.board.Playing;
import minesweeper.solver.Start;
import minesweeper.solver.Strategy;
import minesweeper.store.StoreException;
import minesweeper.store.tabs.TabStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessesTest {
    /** Opening cell 1 shows a 1 and proves nothing, so cell 0 is a forced guess, and a mine. */
    private static final Minefield ROW = Minefield.of(8, 1, 0, 4, 6);

    private final World world = new World();

    private GameSession begun(Guesses guesses) {
        Level level = new Level(ROW.size(), Dealing.SAFE.with(guesses));
        return begun(SessionState.dealt(level, Rules.CLASSIC.withTimeLimit(60)), ROW, 1);
    }

    private GameSession begun(SessionState state, Minefield mines, int first) {
        world.slowDealer = true;
        GameSession session = world.start(state);
        session.open(first);
        world.lastRequest().answer().accept(new Deal.Dealt(mines));
        world.news.clear();
        return session;
    }

    private GameSession waitingForVerdict() {
        GameSession session = begun(Guesses.LUCKY);
        world.judges.slow = true;
        world.waitMs(1000);
        World.at(session, 0, InputKind.LEFT_DOWN, InputKind.LEFT_UP);
        assertTrue(session.isJudging());
        return session;
    }

    @Test
    void aForcedGuessIsForgivenAndTheGameStaysRanked() {
        GameSession session = begun(Guesses.FAIR);
        session.open(0);
        assertEquals("01??????", World.cells(session));
        assertEquals(List.of("moved 0", "FORCED"), world.news);
        assertEquals(Set.of(), session.practiceReasons());
    }

    @Test
    void aRealGuessIsNotJudged() {
        GameSession session = begun(Guesses.REAL);
        session.open(0);
        assertEquals(Status.EXPLODED, session.game().status());
        assertEquals(List.of("stored", "ended"), world.news);
        assertTrue(session.game().rules().winByFlags());
    }

    @Test
    void flagsDoNotWin() {
        GameSession session = begun(Guesses.FAIR);
        IntStream.of(ROW.mineCells()).forEach(session::mark);
        assertEquals(Status.RUNNING, session.game().status());
    }

    @Test
    void aChordOnAGuessedFlagIsForgivenAndTheFlagThenCounts() {
        GameSession session = begun(Guesses.STRICT);
        session.mark(2);
        assertEquals(1, session.game().clicks().effective());
        session.open(1);
        assertEquals("01F?????", World.cells(session));
        assertEquals(3, session.game().clicks().effective());
    }

    @Test
    void inputsWaitForAVerdictAndKeepTheirTimes() {
        GameSession session = waitingForVerdict();
        world.waitMs(500);
        session.mark(2);
        session.open(7);
        world.waitMs(5000);
        assertEquals("?1??????", World.cells(session));
        world.judges.finishJobs();
        assertTrue(World.cells(session).matches("01F.{4}\\d"), World.cells(session));
        assertEquals(
                List.of(0L, 1000L, 1000L, 1500L, 1500L),
                session.game().inputs().stream().map(Input::timeMs).toList());
    }

    @Test
    void aPauseStopsTheClockAtOnceAndLosesNoClick() {
        GameSession session = waitingForVerdict();
        world.options = new PlayOptions(false, true, false, 0, PlayOptions.NextGameClick.NONE);
        session.pause();
        session.open(7);
        world.waitMs(5000);
        world.judges.finishJobs();
        world.waitMs(5000);
        assertEquals("01F?????", World.cells(session));
        assertTrue(session.isPaused() && session.game().wasPaused());
        assertEquals(1000, session.timeMs());
    }

    @Test
    void aClickThatWasInTimeIsPlayedBeforeTimeRunsOut() {
        GameSession session = waitingForVerdict();
        world.waitMs(60_000);
        session.tick();
        world.judges.finishJobs();
        session.tick();
        assertEquals("01??????", World.cells(session));
        assertEquals(Status.TIMED_OUT, session.game().status());
    }

    @Test
    void undoAndClosingTakeBackAClickThatWaits() {
        for (Consumer<GameSession> action : List.<Consumer<GameSession>>of(GameSession::undo, GameSession::close)) {
            GameSession session = waitingForVerdict();
            action.accept(session);
            world.judges.finishJobs();
            assertEquals("?1??????", World.cells(session));
            assertEquals(ROW, session.game().minefield());
            assertFalse(session.isJudging() || session.game().isButtonHeld());
        }
    }

    @Test
    void aJudgeThatFailsLeavesTheGuessToChance() {
        GameSession session = waitingForVerdict();
        world.judges.failing = true;
        world.judges.finishJobs();
        assertEquals(Status.EXPLODED, session.game().status());
        assertTrue(world.news.contains("UNCOUNTED"));
    }

    @Test
    void undoAfterARedrawShowsWhatWasShownBefore() {
        GameSession session = begun(Guesses.FAIR);
        session.open(0);
        session.undo();
        assertEquals("?1??????", World.cells(session));
        session.open(2);
        assertEquals(Status.RUNNING, session.game().status());
    }

    @Test
    void aSeedGivesTheSameRedrawHoweverThePointerMoves() {
        Minefield mines = RandomMines.safeStart(BoardSize.EXPERT, 0, 3);
        Level level = new Level(mines.size(), Dealing.SAFE.with(Guesses.LUCKY));
        GameSession calm = begun(SessionState.seeded(level, Rules.CLASSIC, 5), mines, 0);
        GameSession restless = begun(SessionState.seeded(level, Rules.CLASSIC, 5), mines, 0);
        world.waitMs(700);
        World.at(restless, 3, InputKind.MOVE, InputKind.MOVE);
        calm.open(mines.mineCells()[98]);
        restless.open(mines.mineCells()[98]);
        assertNotEquals(mines, calm.game().minefield());
        assertEquals(calm.game().minefield(), restless.game().minefield());
    }

    /** The solver's games are all won. A careless player's end either way. */
    @ParameterizedTest
    @CsvSource({"FAIR,false", "STRICT,false", "FAIR,true", "STRICT,true", "LUCKY,true"})
    void everyGameReplaysAlikeThroughFilesAndSurvivesAKill(Guesses guesses, boolean careless, @TempDir Path folder)
            throws Exception {
        BoardSize size = new BoardSize(9, 7, 16);
        int redrawn = 0;
        for (int seed = 0; seed < 12; seed++) {
            Minefield dealt = RandomMines.safeStart(size, 0, seed);
            GameSession session =
                    begun(SessionState.dealt(new Level(size, Dealing.SAFE.with(guesses)), Rules.TOURNAMENT), dealt, 0);
            TabStore tabs = new TabStore(folder);
            SplittableRandom random = new SplittableRandom(seed);
            while (!session.game().status().isOver()) {
                Position before = session.game().position();
                world.judges.slow = random.nextBoolean();
                move(session, careless && random.nextInt(3) == 0, random);
                assertTrue(session.game().hasShown(before));
                if (!dealt.equals(session.game().minefield())) {
                    redrawn++;
                }
                dealt = session.game().recording().minefield();
                assertSurvivesAKill(session, tabs, folder);
            }
            assertTrue(careless || session.game().status().isWon());
            assertReplaysAlike(session, folder);
        }
        assertTrue(redrawn > 0);
    }

    private void move(GameSession session, boolean atRandom, SplittableRandom random) {
        Position position = session.game().position();
        int cell = atRandom
                ? random.nextInt(position.size().cells())
                : Strategy.choose(position, Start.SAFE, () -> false).orElseThrow();
        world.waitMs(10 * random.nextInt(30));
        if (position.isFlagged(cell) || atRandom && random.nextBoolean()) {
            session.mark(cell);
        } else {
            session.open(cell);
        }
        world.judges.finishJobs();
    }

    private static void assertSurvivesAKill(GameSession session, TabStore tabs, Path folder) throws StoreException {
        var content = new Playing(
                session.state(), LevelChoice.custom(NamedLevel.of(session.game().size())));
        tabs.save(TabSnapshots.take("a", 1, content, new TabView(0, 0, 0), false));
        var back = TabSnapshots.restore(new TabStore(folder).load("a").orElseThrow(), Playing::read)
                .content();
        assertEquals(session.game().recording(), back.state().game().recording());
        assertEquals(session.origin().dealing(), back.state().origin().dealing());
    }

    private void assertReplaysAlike(GameSession session, Path folder) throws FormatException {
        Replay stored = world.history.get(world.history.size() - 1);
        assertEquals(
                GameStats.of(session.game()), GameStats.of(stored.recording().play()));
        for (String name : List.of("game.evf", "game.rawvf")) {
            GameFiles.write(new GameFile.Played(stored), folder.resolve(name), GameFiles.DEFAULT_CHARSET);
            Replay read = ((GameFile.Played) GameFiles.read(folder.resolve(name), GameFiles.DEFAULT_CHARSET)).replay();
            Game game = read.recording().play();
            assertEquals(stored.dealing(), read.dealing());
            assertEquals(
                    List.of(
                            session.game().status(),
                            session.game().position(),
                            session.game().clicks()),
                    List.of(game.status(), game.position(), game.clicks()));
        }
    }
}
