package minesweeper.teaching.drills;

import java.time.LocalDate;
import minesweeper.solver.hints.Pattern;

/**
 * The answers to one pattern in one week.
 *
 * @param typicalMs the geometric mean time of the right ones, which one long think hardly moves; 0 if there are none
 */
public record Week(Pattern pattern, LocalDate monday, int right, int missed, double typicalMs) {
    Week after(Result result) {
        if (!result.right()) {
            return new Week(pattern, monday, right, missed + 1, typicalMs);
        }
        double share = 1.0 / (right + 1);
        double typical = Math.pow(typicalMs, 1 - share) * Math.pow(Math.max(1, result.timeMs()), share);
        return new Week(pattern, monday, right + 1, missed, typical);
    }
}
