package minesweeper.engine.play;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;

/** A game on a board drawn as text, with a hand on the mouse. Each input comes 100 ms after the last. */
public final class Table {
    public Game game;
    private long nowMs;

    public Table(Rules rules, String... rows) {
        game = new Game(field(rows), rules, Input.CELL_SIZE);
    }

    public static Minefield field(String... rows) {
        String cells = String.join("", rows);
        int[] mines = IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '*')
                .toArray();
        return Minefield.of(rows[0].length(), rows.length, mines);
    }

    /** Draws a game row by row: numbers, # covered, F flag, ? question mark, ! a mine that was hit, _ pushed in. */
    public static String picture(Game game) {
        BoardSize size = game.size();
        return IntStream.range(0, size.height())
                .mapToObj(y -> IntStream.range(0, size.width())
                        .mapToObj(x -> symbol(game, size.cell(x, y)))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }

    private static String symbol(Game game, int cell) {
        if (game.isPushed(cell)) {
            return "_";
        }
        return switch (game.cover(cell)) {
            case BLANK -> "#";
            case FLAG -> "F";
            case QUESTION -> "?";
            case OPEN ->
                game.minefield().isMine(cell) ? "!" : "" + game.minefield().number(cell);
        };
    }

    public String picture() {
        return picture(game);
    }

    public Table at(int x, int y, InputKind... kinds) {
        for (InputKind kind : kinds) {
            nowMs += 100;
            game.apply(Input.atCell(nowMs, kind, x, y));
        }
        return this;
    }

    public Table after(long ms) {
        nowMs += ms;
        return this;
    }

    public Table click(int x, int y) {
        return at(x, y, InputKind.LEFT_DOWN, InputKind.LEFT_UP);
    }

    public Table rightClick(int x, int y) {
        return at(x, y, InputKind.RIGHT_DOWN, InputKind.RIGHT_UP);
    }

    public Table middleClick(int x, int y) {
        return at(x, y, InputKind.MIDDLE_DOWN, InputKind.MIDDLE_UP);
    }
}
