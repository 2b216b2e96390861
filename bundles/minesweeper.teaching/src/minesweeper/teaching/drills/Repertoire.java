package minesweeper.teaching.drills;

import java.util.List;
import minesweeper.solver.hints.Pattern;

/**
 * What the trainer may ask a player.
 *
 * @param subtracting a named pattern may be hidden behind flags
 */
public record Repertoire(List<Pattern> patterns, boolean subtracting) {
    public static final Repertoire ALL = new Repertoire(Drills.PATTERNS, true);

    public static Repertoire only(Pattern pattern) {
        return new Repertoire(List.of(pattern), true);
    }
}
