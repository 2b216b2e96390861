package minesweeper.coach.history;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.Pace;
import minesweeper.coach.time.TimeMap;
import minesweeper.engine.play.Recording;

/**
 * Two games on one board.
 *
 * @param map where A took longer than B, or negative where it gained
 */
public record Duel(Pace a, Pace b, TimeMap map) {
    /** Returns nothing for games on different boards. */
    public static Optional<Duel> of(Recording a, Recording b, BooleanSupplier cancelled) {
        if (!a.minefield().equals(b.minefield())) {
            return Optional.empty();
        }
        return Optional.of(new Duel(
                Pace.of(a, cancelled),
                Pace.of(b, cancelled),
                TimeMap.between(ClickLog.of(a, cancelled), ClickLog.of(b, cancelled))));
    }
}
