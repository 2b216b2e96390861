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
 * @param beatMs the time that whoever sent the board took over it
 */
public record Origin(
        Dealing dealing,
        Wishes wishes,
        OptionalLong seed,
        int startCell,
        Optional<Challenge> challenge,
        OptionalLong beatMs) {
    public Origin(Dealing dealing, Wishes wishes, OptionalLong seed, int startCell) {
        this(dealing, wishes, seed, startCell, Optional.empty(), OptionalLong.empty());
    }

    Origin toBeat(OptionalLong timeMs) {
        return new Origin(dealing, wishes, seed, startCell, challenge, timeMs);
    }

    /** Returns the challenge, if it is of the given kind. */
    public <T extends Challenge> Optional<T> challenge(Class<T> kind) {
        return challenge.filter(kind::isInstance).map(kind::cast);
    }

    /** Returns what an input amounts to: in a challenge nothing is marked before the start, and any click opens that. */
    Input steer(Game game, Input input) {
        if (challenge.isEmpty() || game.status() != Status.FRESH) {
            return input;
        }
        if (game.wouldOpen(input)) {
            return game.inputAt(input.timeMs(), input.kind(), startCell);
        }
        return input.kind().marks() ? new Input(input.timeMs(), InputKind.MOVE, input.x(), input.y()) : input;
    }

    /** The first click is safe only because the mines are laid around it, so without it they have to go. */
    Game withoutUnearnedMines(Game game) {
        if (!isDealt() || game.status() != Status.FRESH || game.minefield() == null) {
            return game;
        }
        Game bare = new Game(game.size(), game.rules());
        game.inputs().forEach(bare::apply);
        return bare;
    }

    /** Tells whether the mines are this game's alone: nobody gave them, and no seed can give them again. */
    boolean isByChance() {
        return isDealt() && seed.isEmpty();
    }

    boolean isDealt() {
        return !dealing.equals(Dealing.GIVEN);
    }

    /** Tells whether a game that starts so is ranked, as long as nothing helps the player. */
    public boolean canBeRanked() {
        return isByChance() && wishes.practiceReasons().isEmpty();
    }
}
