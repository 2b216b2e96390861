package minesweeper.ui.board.canvas;

import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.NumberRules;
import minesweeper.ui.board.Tile;

/** What each cell of a board looks like at the moment. */
public record Tiles(BoardSize size, IntFunction<Tile> source, IntPredicate dimmed) {
    public Tiles(BoardSize size, IntFunction<Tile> source) {
        this(size, source, cell -> false);
    }

    public static Tiles covered(BoardSize size) {
        return new Tiles(size, cell -> Tile.COVERED);
    }

    public static Tiles of(Position position) {
        return new Tiles(position.size(), cell -> {
            if (position.isOpen(cell)) {
                return Tile.open(position.value(cell));
            }
            return position.isFlagged(cell) ? Tile.FLAG : Tile.COVERED;
        });
    }

    public static Tiles of(Game game) {
        return new Tiles(game.size(), cell -> tile(game, cell));
    }

    /** Returns a game's tiles with the numbers dimmed that have nothing left to do. */
    public static Tiles dimmingFinished(Game game) {
        return new Tiles(game.size(), cell -> tile(game, cell), new NumberRules(game)::isFinished);
    }

    public Tile at(int cell) {
        return source.apply(cell);
    }

    private static Tile tile(Game game, int cell) {
        Minefield field = game.minefield();
        Cover cover = game.cover(cell);
        if (field != null && cover == Cover.OPEN) {
            return field.isMine(cell) ? Tile.MINE_HIT : Tile.open(field.number(cell));
        }
        if (field != null && game.status().isOver()) {
            if (field.isMine(cell)) {
                return game.status().isWon() || cover == Cover.FLAG ? Tile.FLAG : Tile.MINE;
            }
            if (cover == Cover.FLAG) {
                return Tile.WRONG_FLAG;
            }
        }
        return closed(cover, game.isPushed(cell));
    }

    private static Tile closed(Cover cover, boolean pushed) {
        return switch (cover) {
            case FLAG -> Tile.FLAG;
            case QUESTION -> pushed ? Tile.QUESTION_PUSHED : Tile.QUESTION;
            default -> pushed ? Tile.PUSHED : Tile.COVERED;
        };
    }
}
