package minesweeper.session;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Status;

/** The one rule for whether a game is ranked: it is, until something happens that could have helped the player. */
final class Standing {
    private Set<PracticeReason> reasons;

    Standing(Set<PracticeReason> reasons) {
        this.reasons = reasons;
    }

    /** Returns why the game is practice, which is empty while it can be ranked. */
    Set<PracticeReason> reasons() {
        return reasons;
    }

    /** Takes in something that has happened to a game, and tells whether that is a new reason. */
    boolean note(PracticeReason reason, Game game) {
        if (reasons.contains(reason) || !couldHelp(reason, game)) {
            return false;
        }
        reasons = Stream.concat(reasons.stream(), Stream.of(reason)).collect(Collectors.toUnmodifiableSet());
        return true;
    }

    private static boolean couldHelp(PracticeReason reason, Game game) {
        Status status = game.status();
        return switch (reason) {
            // Until the mines are laid there is nothing to give away. A daily board has them before its first click.
            case EXPORTED -> game.minefield() != null && !status.isOver();
            case CRASHED, UNSAVED -> status == Status.RUNNING;
            default -> !status.isOver();
        };
    }
}
