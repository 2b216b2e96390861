package minesweeper.engine.play;

import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A recording with what is known of its circumstances.
 *
 * @param player empty if unknown
 * @param date when the game ended, if known
 * @param practiceReasons empty unless the game is practice
 * @param id empty for a game from a file that carries none, which is known by its moves instead
 */
public record Replay(
        Recording recording,
        Dealing dealing,
        String player,
        @Nullable Instant date,
        Set<PracticeReason> practiceReasons,
        Optional<GameId> id) {
    public Replay {
        practiceReasons = Set.copyOf(practiceReasons);
    }

    /** For a game without an identity. */
    public Replay(
            Recording recording,
            Dealing dealing,
            String player,
            @Nullable Instant date,
            Set<PracticeReason> practiceReasons) {
        this(recording, dealing, player, date, practiceReasons, Optional.empty());
    }

    /** For a source that says only whether the game is practice. */
    public Replay(Recording recording, Dealing dealing, String player, @Nullable Instant date, boolean practice) {
        this(recording, dealing, player, date, PracticeReason.decode(practice, ""));
    }

    public Replay withId(GameId newId) {
        return new Replay(recording, dealing, player, date, practiceReasons, Optional.of(newId));
    }

    public boolean practice() {
        return !practiceReasons.isEmpty();
    }

    public Level level() {
        return new Level(recording.minefield().size(), dealing);
    }
}
