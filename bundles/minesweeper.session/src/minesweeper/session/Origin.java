package minesweeper.session;

import java.util.Optional;
import java.util.OptionalLong;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Status;

/**
 * Where a game's mines come from.
 *
 * @param seed empty if chance decides
 * @param startCell a cell that is known to be safe, or {@link Game#NO_CELL}
 */
public record Origin(Dealing dealing, Wishes wishes, OptionalLong seed, int startCell, Optional<Challenge> challenge) {
    public Origin(Dealing dealing, Wishes wishes, OptionalLong seed, int startCell) {
        this(dealing, wishes, seed, startCell, Optional.empty());
    }

    /** Returns what an input amounts to: in a challenge nothing is marked before the start, and any click opens that. */
    Input steer(Game game, Input input) {
        if (challenge.isEmpty() || game.status() != Status.FRESH) {
            return input;
        }
        if (game.wouldOpen(input)) {
            return GameSession.inputAt(game, input.kind(), startCell).at(input.timeMs());
        }
        return input.kind().marks() ? new Input(input.timeMs(), InputKind.MOVE, input.x(), input.y()) : input;
    }

    boolean isDealt() {
        return !dealing.equals(Dealing.GIVEN);
    }
}
