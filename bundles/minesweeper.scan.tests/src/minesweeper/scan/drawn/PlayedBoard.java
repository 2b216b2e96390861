package minesweeper.scan.drawn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;

/** A game as a player might leave it: begun or nearly done, flagged or not, and sometimes lost. */
public final class PlayedBoard {
    private static final List<BoardSize> SIZES =
            List.of(BoardSize.BEGINNER, BoardSize.INTERMEDIATE, BoardSize.EXPERT, new BoardSize(8, 8, 10));

    private final BoardSize size;
    private final BitSet mines = new BitSet();
    private final char[] signs;

    public PlayedBoard(Dice dice) {
        int width = 7 + dice.below(24);
        int height = 7 + dice.below(14);
        size = dice.chance(0.6)
                ? dice.oneOf(SIZES)
                : new BoardSize(width, height, (int) (width * height * dice.between(0.12, 0.24)));
        signs = "?".repeat(size.cells()).toCharArray();
        int first = dice.below(size.cells());
        while (mines.cardinality() < size.mines()) {
            int cell = dice.below(size.cells());
            mines.set(cell, cell != first && neighbours(first).noneMatch(near -> near == cell));
        }
        open(first);
        play(dice);
        if (dice.chance(0.15)) {
            mines.stream().filter(cell -> signs[cell] == '?').forEach(cell -> signs[cell] = '*');
        }
    }

    private void play(Dice dice) {
        boolean flagging = dice.chance(0.75);
        for (int tries = (int) (size.cells() * dice.between(0.5, 5)); tries > 0; tries--) {
            int cell = dice.below(size.cells());
            if (signs[cell] == '?' && neighbours(cell).anyMatch(near -> Character.isDigit(signs[near]))) {
                if (!mines.get(cell)) {
                    open(cell);
                } else if (flagging) {
                    signs[cell] = 'F';
                }
            }
        }
    }

    private void open(int cell) {
        if (signs[cell] == '?') {
            signs[cell] = (char) ('0' + neighbours(cell).filter(mines::get).count());
            neighbours(cell).filter(near -> signs[cell] == '0').forEach(this::open);
        }
    }

    private IntStream neighbours(int cell) {
        int[] around = new int[8];
        return Arrays.stream(around, 0, size.neighbours(cell, around));
    }

    public BoardSize size() {
        return size;
    }

    public char sign(int cell) {
        return signs[cell];
    }

    public List<String> rows() {
        return IntStream.range(0, size.height())
                .mapToObj(y -> new String(signs, y * size.width(), size.width()))
                .toList();
    }

    /** Returns the mines less the flags. */
    public int counter() {
        return size.mines()
                - (int) new String(signs).chars().filter(sign -> sign == 'F').count();
    }
}
