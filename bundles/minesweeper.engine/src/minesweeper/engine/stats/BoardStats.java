package minesweeper.engine.stats;

import minesweeper.engine.Minefield;

/**
 * How much work a board holds.
 *
 * @param bbbv 3BV, the fewest left clicks that clear it: openings plus lone numbers
 * @param openings connected groups of zeros
 * @param islands connected groups of lone numbers, which are those that touch no zero
 * @param zini ZiNi, an estimate of the fewest clicks with flags and chords
 */
public record BoardStats(int bbbv, int openings, int islands, int zini) {
    public static BoardStats of(Minefield minefield) {
        return new Regions(minefield).stats();
    }
}
