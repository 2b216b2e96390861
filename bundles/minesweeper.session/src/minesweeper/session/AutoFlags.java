package minesweeper.session;

import java.util.List;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.LiveGame;
import minesweeper.engine.play.NumberRules;

/**
 * Flags that are placed for the player. Each is an input like the F key's, so the game replays anywhere, and bears the
 * time of the move that led to it.
 */
final class AutoFlags {
    private AutoFlags() {}

    /**
     * Flags what a move has left no choice about.
     *
     * @param changes what {@link Game#changes} gave before the move
     */
    static void place(LiveGame live, Input move, int changes) {
        Game game = live.game();
        int[] mines = new NumberRules(game).minesProvedSince(changes);
        for (int mine : mines) {
            Input mark = game.inputAt(move.timeMs(), InputKind.KEY_MARK, mine);
            // A question mark has to go first.
            while (game.cover(mine) != Cover.FLAG && !game.status().isOver()) {
                live.applyLate(mark);
            }
        }
        if (mines.length > 0) {
            // Otherwise a button that is still held would push in the cells around the last flag.
            live.applyLate(new Input(move.timeMs(), InputKind.MOVE, move.x(), move.y()));
        }
    }

    /** Returns a game as it was before the player's last move, and before the flags that this led to. */
    static Game undone(Game game) {
        Game earlier = game.undone();
        List<Input> inputs = game.inputs();
        int last = earlier.inputs().size() - 1;
        int move = last;
        while (move > 0
                && inputs.get(move).kind() == InputKind.KEY_MARK
                && inputs.get(move - 1).timeMs() == inputs.get(last).timeMs()) {
            move--;
        }
        Game moved = game.after(move + 1);
        return moved.safeCellsOpened() > game.after(move).safeCellsOpened() ? moved.undone() : earlier;
    }
}
