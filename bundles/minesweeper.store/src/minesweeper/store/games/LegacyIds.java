package minesweeper.store.games;

import minesweeper.engine.play.GameId;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.store.codec.Encoder;
import minesweeper.store.codec.PackedRecording;

/** Identities for games that were begun before games had one. */
public final class LegacyIds {
    private LegacyIds() {}

    /** Returns the key under which version 1.1.0 counted the game as given up, if it did. */
    public static GameId ofUnfinished(Replay game) {
        return new GameId(PackedRecording.hash(new Encoder()
                .minefield(game.recording().minefield())
                .flag(game.practiceReasons().contains(PracticeReason.REPEATED))
                .toBytes()));
    }
}
