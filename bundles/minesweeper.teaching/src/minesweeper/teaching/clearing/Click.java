package minesweeper.teaching.clearing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Clicks;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Move;
import minesweeper.teaching.drills.PlainMoves;

/**
 * A click on a fragment, as the game counts them.
 *
 * @param gapMs since the click before, or since the fragment appeared
 * @param before what the player saw
 * @param easy the cells that single numbers showed to be safe then
 * @param opened the cells that it opened itself, without those that a zero led to
 */
record Click(Input input, Move move, long gapMs, Position before, BitSet easy, List<Integer> opened) {
    /** Plays a game again from one of its inputs. */
    static List<Click> allIn(Game played, int firstInput) {
        Game game = played.after(firstInput);
        Minefield field = played.recording().minefield();
        List<Click> clicks = new ArrayList<>();
        Position before = game.position();
        for (Input input : played.inputs().subList(firstInput, played.inputs().size())) {
            Clicks counted = game.clicks();
            List<Integer> opened = game.cellsOpenedBy(input);
            Move move = game.apply(input);
            if (game.clicks().right() < counted.right() && !clicks.isEmpty()) {
                // That press only began this chord.
                clicks.remove(clicks.size() - 1);
            }
            if (!game.clicks().equals(counted)) {
                Position seen = before;
                BitSet easy = new PlainMoves(seen).safeCells(cell -> seen.isFlagged(cell) && field.isMine(cell));
                long lastMs = clicks.isEmpty()
                        ? 0
                        : clicks.get(clicks.size() - 1).input.timeMs();
                clicks.add(new Click(input, move, input.timeMs() - lastMs, seen, easy, opened));
            }
            before = move.changed() ? game.position() : before;
        }
        return clicks;
    }

    /** In cells. */
    double distanceTo(Click other) {
        return Math.hypot(input.x() - other.input.x(), input.y() - other.input.y()) / Input.CELL_SIZE;
    }

    /** In cells, to the nearest point of a cell. It is 0 inside the cell. */
    double distanceTo(int cell) {
        return Math.hypot(
                        outside(input.x(), before.size().x(cell)),
                        outside(input.y(), before.size().y(cell)))
                / Input.CELL_SIZE;
    }

    private static int outside(int pixel, int line) {
        int first = line * Input.CELL_SIZE;
        return Math.max(0, Math.max(first - pixel, pixel - (first + Input.CELL_SIZE - 1)));
    }
}
