package minesweeper.engine.play;

import java.util.List;
import minesweeper.engine.Minefield;

/**
 * A whole game, finished or not. Everything else about it is computed by playing it.
 *
 * @param cellSize the side of a cell in the inputs' pixels
 */
public record Recording(Minefield minefield, Rules rules, int cellSize, List<Input> inputs) {
    public Recording {
        if (cellSize < 1) {
            throw new IllegalArgumentException("A cell of " + cellSize + " pixels");
        }
        inputs = InputLog.immutable(inputs);
    }

    /** Plays every input, up to the one that ends the game. */
    public Game play() {
        return play(inputs.size());
    }

    /** Plays the first few inputs. */
    public Game play(int count) {
        Game game = new Game(minefield, rules, cellSize);
        for (int i = 0; i < count && !game.status().isOver(); i++) {
            game.apply(inputs.get(i));
        }
        return game;
    }
}
