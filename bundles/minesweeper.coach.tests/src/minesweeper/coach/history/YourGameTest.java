package minesweeper.coach.history;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import minesweeper.coach.Ending;
import minesweeper.coach.SimulatedPlayer;
import minesweeper.coach.SimulatedPlayer.Weakness;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.habits.HabitCost;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.Part;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.formats.GameFile;
import minesweeper.formats.NameCharsets;
import minesweeper.formats.files.GameFiles;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.exchange.Importer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YourGameTest {
    private static final Level EXPERT = new Level(BoardSize.EXPERT, Dealing.SAFE);
    private static final Instant NOON = Instant.parse("2026-03-10T12:00:00Z");
    private static final Set<Habit> PLANTED =
            Set.of(Habit.SLOW_HAND, Habit.EASY_PAUSES, Habit.LEFT_BEHIND, Habit.EARLY_CHORDS, Habit.SLIPS);

    @TempDir
    Path home;

    private GameStore store;
    private LevelGames games;
    private long seed;

    @BeforeEach
    void openTheStore() throws StoreException {
        store = GameStore.open(home);
        games = new LevelGames(store, EXPERT);
    }

    @AfterEach
    void closeTheStore() {
        store.close();
    }

    private void play(Weakness weakness, int count, int daysAgo) throws StoreException {
        for (int i = 0; i < count; i++) {
            store.add(new Replay(
                    SimulatedPlayer.play(weakness, ++seed),
                    Dealing.SAFE,
                    "Ada",
                    NOON.minus(Duration.ofDays(daysAgo)).plusSeconds(seed),
                    false));
        }
    }

    private YourGame yourGame() throws StoreException {
        return YourGame.of(games, ZoneOffset.UTC, TaskProgress.NONE).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "SLOW_HAND, SLOW_HAND",
        "LONG_PAUSES, EASY_PAUSES",
        "LEAVES_CELLS, LEFT_BEHIND",
        "IDLE_CHORDS, EARLY_CHORDS",
        "SLIPS, SLIPS"
    })
    void aPlantedWeaknessIsNamedFirst(Weakness weakness, Habit habit) throws StoreException {
        play(weakness, 14, 0);
        List<HabitCost> habits = yourGame().habits();
        assertEquals(habit, habits.get(0).habit(), habits::toString);
        assertTrue(yourGame().worstGames().containsKey(habit));
    }

    @Test
    void aPlayerWithoutThemIsToldOfNoneFirst() throws StoreException {
        play(Weakness.NONE, 14, 0);
        List<HabitCost> habits = yourGame().habits();
        assertFalse(PLANTED.contains(habits.get(0).habit()), habits::toString);
        assertTrue(habits.stream().noneMatch(cost -> cost.habit().losesGames()));
    }

    @Test
    void theMonthsShowWhichPartChanged() throws StoreException {
        play(Weakness.LONG_PAUSES, 4, 400);
        play(Weakness.NONE, 2, 35);
        play(Weakness.NONE, 4, 0);
        YourGame game = yourGame();
        assertEquals(
                List.of(YearMonth.of(2025, 2), YearMonth.of(2026, 3)),
                game.months().stream().map(YourGame.Month::month).toList());
        assertEquals(List.of(Part.PAUSES), game.change().orElseThrow().causes());
        Comparison both = Comparison.of(
                store,
                new Comparison.Wishes(
                        Optional.empty(),
                        Optional.empty(),
                        levels -> levels.stream().findFirst(),
                        List.of()),
                TaskProgress.NONE);
        assertEquals(new Contender.YearEarlier(), both.b());
        assertEquals(
                List.of(10, 4),
                List.of(
                        both.gap().orElseThrow().a().games(),
                        both.gap().orElseThrow().b().games()));
        assertTrue(both.gap().orElseThrow().text().startsWith("B takes "));
    }

    @Test
    void otherPeoplesGamesAndPracticeAreNotThePlayers() throws Exception {
        play(Weakness.NONE, 3, 0);
        store.add(new Replay(SimulatedPlayer.play(Weakness.SLOW_HAND, 90), Dealing.SAFE, "Ada", NOON, true));
        Path file = home.resolve("other.rawvf");
        Replay other = new Replay(SimulatedPlayer.play(Weakness.SLOW_HAND, 91), Dealing.SAFE, "Bo", NOON, false);
        GameFiles.write(new GameFile.Played(other), file, GameFiles.DEFAULT_CHARSET);
        Importer.run(store, List.of(file), NameCharsets.preferred(GameFiles.DEFAULT_CHARSET), TaskProgress.NONE);
        assertEquals(3, yourGame().form().games());
        Contender bo = games.otherPlayers().get(0);
        assertEquals(
                List.of(Part.CLEARING),
                new Gap(
                                bo.on(games, TaskProgress.NONE).orElseThrow().form(),
                                yourGame().form())
                        .causes());
    }

    @Test
    void whatIsKeptOfAGameIsWhatWasWorkedOut() throws StoreException {
        play(Weakness.SLIPS, 6, 0);
        YourGame first = yourGame();
        List<Integer> reports = new ArrayList<>();
        assertEquals(Optional.of(first), YourGame.of(games, ZoneOffset.UTC, (done, total) -> reports.add(done)));
        assertEquals(List.of(), reports);
        assertEquals(Optional.empty(), GameSummary.decode("WON 12"));
    }

    @Test
    void theUsualGameLeavesOutTheGameThatItIsSetBeside() throws StoreException {
        play(Weakness.NONE, 3, 0);
        GameTimes last = GameTimes.of(ClickLog.of(SimulatedPlayer.play(Weakness.NONE, seed), () -> false));
        assertEquals(Optional.empty(), games.usualBeside(last, TaskProgress.NONE));
        play(Weakness.NONE, 1, 0);
        assertEquals(3, games.usualBeside(last, TaskProgress.NONE).orElseThrow().games());
    }

    @Test
    void aSittingIsSetBesideTheThirtyDaysBefore() throws StoreException {
        play(Weakness.NONE, 1, 31);
        play(Weakness.NONE, 2, 30);
        play(Weakness.SLIPS, 8, 0);
        Recording left = SimulatedPlayer.play(Weakness.NONE, 99).play(20).recording();
        store.addAbandoned(new Replay(left, Dealing.SAFE, "Ada", NOON, false));
        LocalDate day = LocalDate.ofInstant(NOON, ZoneOffset.UTC);
        Sitting today = Sitting.on(games, day, ZoneOffset.UTC, TaskProgress.NONE);
        assertEquals(List.of(9, 1), List.of(today.games(), today.givenUp()));
        assertEquals(
                today.count(Sitting.Reach.UNDER_HALF) + today.count(Sitting.Reach.HALF_OR_MORE),
                today.count(Ending.SLIP));
        assertTrue(today.inBrief().contains(today.count(Ending.SLIP) + " lost to slips"), today.inBrief()::toString);
        assertEquals(
                2, Sitting.before(games, day, ZoneOffset.UTC, TaskProgress.NONE).games());
        assertEquals(8, Sitting.gamesOn(store, day, ZoneOffset.UTC));
    }
}
