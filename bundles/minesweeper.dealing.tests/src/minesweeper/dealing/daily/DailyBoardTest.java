package minesweeper.dealing.daily;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import minesweeper.dealing.noguess.Grader;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Level;
import minesweeper.engine.stats.BoardStats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyBoardTest {
    /** Players have these boards in their calendars. If this fails, mend the code and never the numbers. */
    @ParameterizedTest
    @CsvSource({
        "2026-12-27,30x16/99,EVIL,302,421908871",
        "2026-12-28,9x9/10,EASY,47,17254727",
        "2026-12-29,16x16/40,EASY,91,539229309",
        "2026-12-30,16x16/40,MEDIUM,184,-122655050",
        "2026-12-31,20x16/60,MEDIUM,151,1353118405",
        "2027-01-01,20x16/60,HARD,170,-700724950",
        "2027-01-02,30x16/99,HARD,401,-1574051518"
    })
    void aDateGivesTheSameBoardInEveryRelease(LocalDate date, String size, Grade grade, int first, int minesHash) {
        DailyBoard board = DailyBoard.of(date, DailySize.BIG);
        assertEquals(new Level(BoardSize.parse(size), Dealing.graded(grade)), DailyBoard.levelOf(date, DailySize.BIG));
        assertEquals(first, board.firstCell());
        assertEquals(minesHash, Arrays.hashCode(board.minefield().mineCells()));
    }

    @Test
    void anyDateHasABoardOfItsGradeThatStartsWithAnOpening() {
        for (LocalDate from : List.of(LocalDate.MIN, LocalDate.EPOCH.minusDays(3), LocalDate.MAX.minusDays(6))) {
            for (int day = 0; day < 7; day++) {
                DailyBoard board = DailyBoard.of(from.plusDays(day), DailySize.BIG);
                Minefield field = board.minefield();
                assertEquals(
                        new Level(field.size(), Dealing.graded(board.grade())),
                        DailyBoard.levelOf(from.plusDays(day), DailySize.BIG));
                assertEquals(Optional.of(board.grade()), Grader.gradeOf(field, board.firstCell()));
                assertTrue(field.isZero(board.firstCell()));
            }
        }
    }

    /** As above, these numbers never change. */
    @Test
    void aYearOfSmallBoardsIsEasyAndTheSameInEveryRelease() {
        List<Integer> hashes = new ArrayList<>();
        LocalDate.of(2027, 1, 1).datesUntil(LocalDate.of(2028, 1, 1)).forEach(date -> {
            DailyBoard board = DailyBoard.of(date, DailySize.SMALL);
            Minefield field = board.minefield();
            assertEquals(new BoardSize(8, 8, 8), field.size());
            assertEquals(Optional.of(Grade.EASY), Grader.gradeOf(field, board.firstCell()));
            assertTrue(field.isZero(board.firstCell()) && BoardStats.of(field).bbbv() >= 10);
            hashes.add(31 * Arrays.hashCode(field.mineCells()) + board.firstCell());
        });
        assertEquals(365, Set.copyOf(hashes).size());
        assertEquals(1080364942, hashes.hashCode());
    }
}
