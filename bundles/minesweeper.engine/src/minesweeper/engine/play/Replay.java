package minesweeper.engine.play;

import java.time.Instant;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A recording with what is known of its circumstances.
 *
 * @param player empty if unknown
 * @param date when the game ended, if known
 * @param practiceReasons empty unless the game is practice
 */
public record Replay(
        Recording recording,
        Dealing dealing,
        String player,
        @Nullable Instant date,
        Set<PracticeReason> practiceReasons) {
    public Replay {
        practiceReasons = Set.copyOf(practiceReasons);
    }

    /** For a source that says only whether the game is practice. */
    public Replay(Recording recording, Dealing dealing, String player, @Nullable Instant date, boolean practice) {
        this(recording, dealing, player, date, PracticeReason.decode(practice, ""));
    }

    public boolean practice() {
        return !practiceReasons.isEmpty();
    }

    public Level level() {
        return new Level(recording.minefield().size(), dealing);
    }
}
