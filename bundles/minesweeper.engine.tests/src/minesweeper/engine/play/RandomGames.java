package minesweeper.engine.play;

import java.util.SplittableRandom;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;

/** Seeded games of every kind of input, which last because the hand mostly avoids the mines. */
public final class RandomGames {
    private RandomGames() {}

    public static Recording of(long seed, int inputCount) {
        SplittableRandom random = new SplittableRandom(seed);
        int width = random.nextInt(1, 70);
        int height = random.nextInt(2, 70);
        BoardSize size = new BoardSize(width, height, random.nextInt(1 + width * height / 4));
        Minefield field = RandomMines.safeStart(size, 0, seed);
        int limit = random.nextInt(4) == 0 ? 1 + inputCount / 30 : Rules.NO_LIMIT;
        Rules rules = new Rules(
                random.nextBoolean(), random.nextBoolean(), random.nextBoolean(), random.nextBoolean(), limit);
        Game game = new Game(field, rules, Input.CELL_SIZE);
        // Some games open nothing for long, and fumble with marks in one corner, where they cancel out.
        int fumbling = random.nextInt(3) == 0 ? inputCount / 2 : 0;
        for (int i = 0; i < inputCount; i++) {
            InputKind kind = InputKind.values()[random.nextInt(InputKind.values().length)];
            int x = random.nextInt(-1, i < fumbling ? 1 : width + 1);
            Input input = Input.atCell(50L * i, kind, x, random.nextInt(i < fumbling ? 2 : height));
            int cell = game.cellAt(input);
            boolean unwanted = i < fumbling || cell != Game.NO_CELL && field.isMine(cell) && i < inputCount * 0.9;
            game.apply(
                    unwanted && mayOpen(game.resolve(kind))
                            ? new Input(input.timeMs(), InputKind.KEY_MARK, input.x(), input.y())
                            : input);
        }
        return game.recording();
    }

    private static boolean mayOpen(InputKind kind) {
        return kind == InputKind.LEFT_UP || kind == InputKind.KEY_OPEN;
    }
}
