package minesweeper.engine.stats;

import java.util.OptionalInt;
import minesweeper.engine.Minefield;

/**
 * How much work a board holds.
 *
 * @param bbbv 3BV, the fewest left clicks that clear it: openings plus lone numbers
 * @param openings connected groups of zeros
 * @param islands connected groups of lone numbers, which are those that touch no zero
 * @param zini ZiNi, an estimate of the fewest clicks with flags and chords
 * @param fewest the exact fewest clicks. They take a search, so they are there only if somebody has added them
 */
public record BoardStats(int bbbv, int openings, int islands, int zini, OptionalInt fewest) {
    public BoardStats(int bbbv, int openings, int islands, int zini) {
        this(bbbv, openings, islands, zini, OptionalInt.empty());
    }

    public static BoardStats of(Minefield minefield) {
        return new Regions(minefield).stats();
    }

    public BoardStats withFewest(OptionalInt clicks) {
        return new BoardStats(bbbv, openings, islands, zini, clicks);
    }
}
