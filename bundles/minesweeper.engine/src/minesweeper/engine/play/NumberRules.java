package minesweeper.engine.play;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;

/** What single numbers say about their neighbours. Nothing here tells more than the player can see. */
public final class NumberRules {
    private final Game game;
    private final int[] around = new int[Shape.MOST_NEIGHBOURS];

    /** For one thread, like the game. */
    public NumberRules(Game game) {
        this.game = game;
    }

    /** Tells whether a number has nothing left to do: its covered neighbours are just so many, and all flagged. */
    public boolean isFinished(int cell) {
        return leavesNoChoice(cell) && unflaggedAround(cell).findAny().isEmpty();
    }

    /** Returns the unflagged cells that some number has made mines since {@link Game#changes} gave a count. */
    public int[] minesProvedSince(int changes) {
        BitSet numbers = new BitSet();
        game.forEachOpened(changes, cell -> {
            numbers.set(cell);
            for (int i = game.size().neighbours(cell, around) - 1; i >= 0; i--) {
                numbers.set(around[i]);
            }
        });
        BitSet mines = new BitSet();
        numbers.stream()
                .filter(this::leavesNoChoice)
                .forEach(number -> unflaggedAround(number).forEach(mines::set));
        return mines.stream().toArray();
    }

    private boolean leavesNoChoice(int cell) {
        Minefield field = game.minefield();
        if (field == null || game.cover(cell) != Cover.OPEN || field.isMine(cell) || field.number(cell) == 0) {
            return false;
        }
        int covered = 0;
        for (int i = game.size().neighbours(cell, around) - 1; i >= 0; i--) {
            covered += game.cover(around[i]) == Cover.OPEN ? 0 : 1;
        }
        return covered == field.number(cell);
    }

    private IntStream unflaggedAround(int cell) {
        return Arrays.stream(around, 0, game.size().neighbours(cell, around))
                .filter(other -> game.cover(other) != Cover.OPEN && game.cover(other) != Cover.FLAG);
    }
}
