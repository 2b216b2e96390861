package minesweeper.session.today;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelTodayTest {
    private static final ZoneId ZONE = ZoneId.of("Asia/Shanghai");
    private static final LocalDate DAY = LocalDate.of(2026, 3, 8);
    private static final Minefield NARROW = Minefield.of(4, 1, 1, 3);
    private static final Minefield WIDE = Minefield.of(5, 1, 1, 3, 4);

    @TempDir
    Path home;

    /** The second click wins on column 2, and loses on column 1. */
    private static Replay game(Minefield mines, int minute, int column, int seconds, PracticeReason... reasons) {
        List<Input> inputs = List.of(
                Input.atCell(0, InputKind.LEFT_DOWN, 0, 0),
                Input.atCell(0, InputKind.LEFT_UP, 0, 0),
                Input.atCell(1000L * seconds, InputKind.LEFT_DOWN, column, 0),
                Input.atCell(1000L * seconds, InputKind.LEFT_UP, column, 0));
        return new Replay(
                new Recording(mines, Rules.CLASSIC, Input.CELL_SIZE, inputs),
                Set.of(reasons).contains(PracticeReason.DAILY) ? Dealing.GIVEN : Dealing.SAFE,
                "Ann",
                DAY.atStartOfDay(ZONE).plusMinutes(minute).toInstant(),
                Set.of(reasons));
    }

    private List<String> summaries(Replay... games) throws StoreException {
        try (GameStore store = GameStore.open(home)) {
            for (Replay game : games) {
                store.add(game);
            }
            return LevelToday.in(store, DAY, ZONE).stream()
                    .map(LevelToday::summary)
                    .toList();
        }
    }

    @Test
    void onlyTheGamesOfTheLocalDayCountAndTheLatestLevelComesFirst() throws StoreException {
        assertEquals(
                List.of("1 game, no win yet", "Won 1 of 2 · best 22 s"),
                summaries(
                        game(NARROW, -1, 2, 5),
                        game(NARROW, 0, 2, 22),
                        game(NARROW, 1, 1, 3),
                        game(WIDE, 2, 1, 4),
                        game(NARROW, 24 * 60, 2, 6)));
    }

    @Test
    void aWinWithAHintIsAWinButNoBestTime() throws StoreException {
        assertEquals(List.of("Won 1 of 1"), summaries(game(NARROW, 0, 2, 5, PracticeReason.HINT)));
    }

    @Test
    void dailyBoardsAndAutoplayAreLeftOut() throws StoreException {
        assertEquals(
                List.of(),
                summaries(game(NARROW, 0, 2, 5, PracticeReason.DAILY), game(NARROW, 1, 2, 6, PracticeReason.AUTOPLAY)));
    }
}
