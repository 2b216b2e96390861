package minesweeper.bench.harness;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Rules;

/** A game played by someone who knows the mines. It is the one that {@code play --seed} deals for the same clicks. */
public final class ScriptedGame {
    private static final int START = 4;
    private static final int FLAG_EVERY = 3;

    /** A left click, or a right one that sets a flag. */
    public record Click(int x, int y, boolean flag) {}

    private final List<Click> clicks = new ArrayList<>();
    private final BoardSize size;
    private final Minefield field;
    private final Game game;
    private final long msPerClick;

    /** Makes the first click. */
    public ScriptedGame(BoardSize size, long seed) {
        this.size = size;
        field = RandomMines.safeStart(size, size.cell(START, START), seed);
        game = new Game(field, Rules.TOURNAMENT, Input.CELL_SIZE);
        msPerClick = 200 + Math.floorMod(seed, 499);
        click(size.cell(START, START), false);
    }

    public List<Click> clicks() {
        return clicks;
    }

    public Game game() {
        return game;
    }

    /** Works outward from the first click until the game is won, and flags every third mine on the way. */
    public ScriptedGame win() {
        return clearAllBut(0, 0);
    }

    /** Plays as {@link #win} does, but makes no click in the top left corner. */
    public ScriptedGame clearAllBut(int columns, int rows) {
        int minesMet = 0;
        for (int cell : outward(size.width(), size.height())) {
            boolean spared = size.x(cell) < columns && size.y(cell) < rows;
            if (spared || game.status().isOver() || game.cover(cell) == Cover.OPEN) {
                continue;
            }
            if (!field.isMine(cell)) {
                click(cell, false);
            } else if (++minesMet % FLAG_EVERY == 0) {
                click(cell, true);
            }
        }
        return this;
    }

    public ScriptedGame lose() {
        click(field.mineCells()[0], false);
        return this;
    }

    /** Opens the numbers in the top left corner, one cell with each click. */
    public ScriptedGame openNumbers(int columns, int rows) {
        for (int cell : outward(columns, rows)) {
            if (game.cover(cell) != Cover.OPEN && !field.isMine(cell) && !field.isZero(cell)) {
                click(cell, false);
            }
        }
        return this;
    }

    private List<Integer> outward(int columns, int rows) {
        return IntStream.range(0, columns * rows)
                .mapToObj(index -> size.cell(index % columns, index / columns))
                .sorted(Comparator.comparingInt(this::squaredDistanceFromStart))
                .toList();
    }

    private int squaredDistanceFromStart(int cell) {
        int across = size.x(cell) - START;
        int down = size.y(cell) - START;
        return across * across + down * down;
    }

    private void click(int cell, boolean flag) {
        Click click = new Click(size.x(cell), size.y(cell), flag);
        long time = clicks.size() * msPerClick;
        game.apply(game.inputAt(time, flag ? InputKind.RIGHT_DOWN : InputKind.LEFT_DOWN, cell));
        game.apply(game.inputAt(time, flag ? InputKind.RIGHT_UP : InputKind.LEFT_UP, cell));
        clicks.add(click);
    }
}
