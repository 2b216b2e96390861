package minesweeper.session.tabs.board;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.GameId;
import minesweeper.engine.play.PracticeReason;
import minesweeper.session.tabs.TabReader;
import minesweeper.session.tabs.TabWriter;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What the tabs of games and of replays both save about their game.
 *
 * @param ended null until the game is over
 */
record GameFacts(
        Optional<GameId> id,
        Dealing dealing,
        Set<PracticeReason> practiceReasons,
        @Nullable Instant ended) {
    private static final String ID = "gameId";
    private static final String DEALING = "dealing";
    private static final String PRACTICE_REASONS = "practiceReasons";
    private static final String ENDED = "ended";

    static GameFacts read(TabReader in) {
        String reasons = in.text(PRACTICE_REASONS);
        OptionalLong ended = in.number(ENDED);
        return new GameFacts(
                GameId.parse(in.text(ID)),
                Dealing.decode(in.text(DEALING)),
                PracticeReason.decode(!reasons.isEmpty(), reasons),
                ended.isPresent() ? Instant.ofEpochMilli(ended.getAsLong()) : null);
    }

    void save(TabWriter out) {
        out.put(DEALING, dealing.encode()).put(PRACTICE_REASONS, PracticeReason.encode(practiceReasons));
        id.ifPresent(known -> out.put(ID, known));
        Instant end = ended;
        if (end != null) {
            out.put(ENDED, end.toEpochMilli());
        }
    }
}
