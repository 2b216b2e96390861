package minesweeper.coach.habits;

import java.util.List;
import java.util.Optional;
import minesweeper.coach.time.Moment;
import minesweeper.coach.time.TimedClick;
import minesweeper.engine.play.Game;
import minesweeper.solver.hints.Pattern;

/**
 * One time that a habit cost something.
 *
 * @param moment its first click
 * @param count the clicks or flags that it was, or 1 for a wait
 * @param cells those that it is about
 * @param better the cell to play instead, or {@link Game#NO_CELL}
 * @param pattern the reasoning that took the time
 */
public record Lapse(
        Habit habit, Moment moment, long ms, int count, List<Integer> cells, int better, Optional<Pattern> pattern) {
    /** A lapse of some clicks. */
    static Lapse of(Habit habit, List<TimedClick> clicks, long ms) {
        List<Integer> cells = clicks.stream().map(TimedClick::cell).distinct().toList();
        return new Lapse(habit, clicks.get(0).moment(), ms, clicks.size(), cells, Game.NO_CELL, Optional.empty());
    }
}
