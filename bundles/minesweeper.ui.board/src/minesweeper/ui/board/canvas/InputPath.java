package minesweeper.ui.board.canvas;

import java.util.List;
import minesweeper.engine.geometry.Geometry;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.ui.board.PointerPath;

/** A game's inputs as the places of a pointer. */
public record InputPath(List<Input> inputs, int start, Geometry geometry, long nowMs) implements PointerPath {
    public static InputPath of(Game game, long nowMs) {
        List<Input> inputs = game.inputs();
        return new InputPath(inputs, game.startIndex() < 0 ? inputs.size() : game.startIndex(), game.geometry(), nowMs);
    }

    @Override
    public int size() {
        return inputs.size();
    }

    @Override
    public boolean isOnBoard(int point) {
        Input input = inputs.get(point);
        return input.kind().hasPosition() && geometry.cellAt(input.x(), input.y()) != Game.NO_CELL;
    }

    @Override
    public double x(int point) {
        return (double) inputs.get(point).x() / geometry.columnPitch();
    }

    @Override
    public double y(int point) {
        return (double) inputs.get(point).y() / geometry.rowPitch();
    }

    @Override
    public long ageMs(int point) {
        return nowMs - inputs.get(point).timeMs();
    }
}
