package minesweeper.coach;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.coach.habits.Habit;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Rules;
import org.junit.jupiter.api.Test;

class MissedChordsTest {
    /** Opens cells and flags mines, one every 100 ms. */
    private static Game play(Minefield field, IntStream cells) {
        Game game = new Game(field, Rules.TOURNAMENT, Input.CELL_SIZE);
        BoardSize size = field.size();
        cells.filter(cell -> game.cover(cell) != Cover.OPEN)
                .forEachOrdered(cell -> game.apply(Input.atCell(
                        100L * game.inputs().size(),
                        field.isMine(cell) ? InputKind.KEY_MARK : InputKind.KEY_OPEN,
                        size.x(cell),
                        size.y(cell))));
        return game;
    }

    private static List<Finding> missed(Game game) {
        return Coach.review(game.recording(), () -> false).worstOf(Habit.MISSED_CHORDS, 99);
    }

    /** No cell is a zero. The 1 at 2,1 touches the mine at 1,1, which the 1 in the corner can show. */
    private static List<Finding> missedAfter(int... cells) {
        return missed(play(Minefield.of(5, 4, 6, 9, 15, 18), IntStream.of(cells)));
    }

    @Test
    void cellsClickedOneByOneBesideAFinishedNumberAreAMissedChord() {
        Finding finding = missedAfter(7, 6, 2, 3, 8, 13).get(0);
        assertEquals("You opened these cells one by one. A chord on (2,1) would have saved 3 clicks.", finding.text());
        assertEquals(List.of(2, 3, 8, 13), finding.cells());
        assertEquals(2, finding.inputIndex());
        assertEquals(300, finding.price().millis());
    }

    @Test
    void aFlagCountsAgainstTheSavingAndItsMineMustHaveBeenKnown() {
        assertEquals(List.of(), missedAfter(7, 2, 3, 8, 13, 12, 18));
        assertEquals(
                List.of("A chord would have saved 3 clicks here."),
                missedAfter(0, 1, 5, 7, 2, 3, 8, 13, 12, 18).stream()
                        .map(Finding::brief)
                        .toList());
    }

    @Test
    void aWholeGameWithoutChordsGetsPlacesThatShareNoClick() {
        Minefield field = RandomMines.safeStart(BoardSize.EXPERT, 0, 1);
        List<Integer> cells = IntStream.range(0, field.size().cells()).boxed().collect(Collectors.toList());
        Collections.shuffle(cells, new Random(1));
        List<Finding> found = missed(play(field, cells.stream().mapToInt(cell -> cell)));
        assertTrue(found.size() > 3);
        Set<Integer> clicked = new HashSet<>();
        assertTrue(found.stream().flatMap(finding -> finding.cells().stream()).allMatch(clicked::add));
    }

    @Test
    void aGameWithoutFlagsIsNotToldToChord() {
        assertEquals(List.of(), missedAfter(0, 1, 5, 7, 2, 3, 8, 13, 12));
    }
}
