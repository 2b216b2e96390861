package minesweeper.ui.board.canvas;

import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import minesweeper.art.skins.TileKind;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.NumberRules;
import minesweeper.ui.board.Tile;
import org.eclipse.jdt.annotation.Nullable;

/** What each cell of a board looks like at the moment. */
public final class Tiles {
    private static final Tile[] ALL = Tile.values();

    private final BoardSize size;
    private final IntFunction<Tile> source;
    private final IntPredicate dimmed;
    private final @Nullable GameMoment moment;

    private Tiles(BoardSize size, IntFunction<Tile> source, IntPredicate dimmed, @Nullable GameMoment moment) {
        this.size = size;
        this.source = source;
        this.dimmed = dimmed;
        this.moment = moment;
    }

    public Tiles(BoardSize size, IntFunction<Tile> source, IntPredicate dimmed) {
        this(size, source, dimmed, null);
    }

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
        return new Tiles(game.size(), cell -> tile(game, cell), cell -> false, GameMoment.of(game, false));
    }

    /** Returns a game's tiles with the numbers dimmed that have nothing left to do. */
    public static Tiles dimmingFinished(Game game) {
        return new Tiles(
                game.size(), cell -> tile(game, cell), new NumberRules(game)::isFinished, GameMoment.of(game, true));
    }

    public BoardSize size() {
        return size;
    }

    public IntPredicate dimmed() {
        return dimmed;
    }

    /** Returns null unless they are a game's. */
    @Nullable
    GameMoment moment() {
        return moment;
    }

    public Tile at(int cell) {
        return source.apply(cell);
    }

    private static Tile tile(Game game, int cell) {
        return ALL[TileKind.of(game, cell).ordinal()];
    }
}
