package minesweeper.engine.play;

import java.time.Instant;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A recording with what is known of its circumstances.
 *
 * @param player empty if unknown
 * @param date when the game ended, if known
 * @param practice the board was known beforehand or the player had help, so the game is never ranked
 */
public record Replay(
        Recording recording,
        Dealing dealing,
        String player,
        @Nullable Instant date,
        boolean practice) {
    public Level level() {
        return new Level(recording.minefield().size(), dealing);
    }
}
