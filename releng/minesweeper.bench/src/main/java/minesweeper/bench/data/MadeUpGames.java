package minesweeper.bench.data;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import minesweeper.bench.harness.ScriptedGame;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Replay;

/** A long history, one game an hour: the three levels in turn, and every other game won. */
final class MadeUpGames {
    private static final List<BoardSize> LEVELS = List.of(BoardSize.BEGINNER, BoardSize.INTERMEDIATE, BoardSize.EXPERT);
    private static final Instant FIRST = Instant.parse("2010-01-01T00:00:00Z");
    private static final int PLAYERS = 7;

    private MadeUpGames() {}

    static Replay game(int number) {
        ScriptedGame begun = new ScriptedGame(LEVELS.get(number % LEVELS.size()), number);
        ScriptedGame ended = number % 2 == 0 ? begun.win() : begun.lose();
        Instant date = FIRST.plus(Duration.ofHours(number));
        return new Replay(ended.game().recording(), Dealing.SAFE, "Player " + number % PLAYERS, date, false);
    }
}
