package minesweeper.formats;

import static minesweeper.engine.play.InputKind.LEFT_DOWN;
import static minesweeper.engine.play.InputKind.LEFT_UP;
import static minesweeper.engine.play.InputKind.MIDDLE_DOWN;
import static minesweeper.engine.play.InputKind.MIDDLE_UP;
import static minesweeper.engine.play.InputKind.MOVE;
import static minesweeper.engine.play.InputKind.RIGHT_DOWN;
import static minesweeper.engine.play.InputKind.RIGHT_UP;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;

/** Games by a player who mostly knows where the mines are, but whose hands do anything at all. */
public final class RandomGames {
    private static final List<String> NAMES =
            List.of("", "R&D", "张三", "O'Neil", "=1+1", "Łukasz: Żółć", "Ирина 😀", "محمد", "Board:");
    private static final List<Dealing> DEALINGS =
            List.of(Dealing.SAFE, Dealing.OPENING, Dealing.NO_GUESS, Dealing.GIVEN, new Dealing("com.example.对称"));
    private static final List<List<InputKind>> GESTURES = List.of(
            List.of(LEFT_DOWN, MOVE, LEFT_UP),
            List.of(RIGHT_DOWN, RIGHT_UP),
            List.of(MIDDLE_DOWN, MOVE, MIDDLE_UP),
            List.of(RIGHT_DOWN, LEFT_DOWN, LEFT_UP, RIGHT_UP),
            List.of(LEFT_DOWN, RIGHT_DOWN, RIGHT_UP, LEFT_UP));

    private final Random random;
    private final Minefield mines;
    private final Game game;
    private long timeMs;

    private RandomGames(long seed) {
        random = new Random(seed);
        int width = 1 + random.nextInt(12);
        int height = 1 + random.nextInt(9);
        BoardSize size = new BoardSize(width, height, random.nextInt(1 + width * height / 3));
        mines = RandomMines.safeStart(size, 0, seed);
        Rules rules = new Rules(chance(2), chance(2), chance(4), chance(2), chance(4) ? 1 + random.nextInt(9) : 0);
        game = new Game(mines, rules, Input.CELL_SIZE);
        timeMs = random.nextInt(10_000);
    }

    public static Replay of(long seed) {
        return new RandomGames(seed).play();
    }

    private Replay play() {
        for (int left = random.nextInt(80); left > 0; left--) {
            List<InputKind> gesture = chance(3) ? List.of(anyKind()) : pick(GESTURES);
            for (InputKind kind : gesture) {
                apply(kind);
                if (chance(15)) {
                    apply(anyKind());
                }
            }
        }
        Instant date = chance(5) ? null : Instant.ofEpochMilli(1_500_000_000_000L + random.nextInt(Integer.MAX_VALUE));
        return new Replay(game.recording(), pick(DEALINGS), pick(NAMES), date, chance(2));
    }

    private void apply(InputKind kind) {
        timeMs += chance(200) ? random.nextInt(200_000) : random.nextInt(300);
        game.apply(kind.hasPosition() ? aim(kind) : Input.of(timeMs, kind));
    }

    private Input aim(InputKind kind) {
        if (chance(12)) {
            return new Input(timeMs, kind, random.nextInt(400) - 100, random.nextInt(400) - 100);
        }
        BoardSize size = mines.size();
        boolean marks = kind == RIGHT_DOWN || kind == InputKind.KEY_MARK;
        int cell = random.nextInt(size.cells());
        for (int tries = 0; tries < 6 && mines.isMine(cell) != marks; tries++) {
            cell = random.nextInt(size.cells());
        }
        return new Input(timeMs, kind, size.x(cell) * 16 + random.nextInt(16), size.y(cell) * 16 + random.nextInt(16));
    }

    private InputKind anyKind() {
        return pick(List.of(InputKind.values()));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }
}
