package minesweeper.coach;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;

/**
 * Plays Expert by mouse, always at the nearest cell that one number shows to be safe. Where there is none it thinks, and
 * then opens the nearest safe cell. It can be given one weakness.
 */
public final class SimulatedPlayer {
    private static final BoardSize SIZE = BoardSize.EXPERT;
    private static final int SIDE = Input.CELL_SIZE;

    public enum Weakness {
        NONE,
        SLOW_HAND,
        LONG_PAUSES,
        LEAVES_CELLS,
        IDLE_CHORDS,
        SLIPS
    }

    private final Weakness weakness;
    private final Random random;
    private final Minefield field;
    private final Game game;

    /** The cells that it overlooks. It goes back for each once so many cells are open. */
    private final Map<Integer, Integer> overlooked = new HashMap<>();

    private int pointer = SIZE.cell(15, 8);
    private long nowMs;

    private SimulatedPlayer(Weakness weakness, Minefield field, long seed) {
        this.weakness = weakness;
        this.field = field;
        random = new Random(seed);
        game = new Game(field, Rules.TOURNAMENT, SIDE);
    }

    public static Minefield board(long seed) {
        return RandomMines.openingStart(SIZE, SIZE.cell(15, 8), seed);
    }

    public static Recording play(Weakness weakness, long seed) {
        return play(weakness, board(seed), seed);
    }

    public static Recording play(Weakness weakness, Minefield field, long seed) {
        SimulatedPlayer player = new SimulatedPlayer(weakness, field, seed);
        player.click(player.pointer, 0, 0);
        while (!player.game.status().isOver()) {
            player.move();
        }
        return player.game.recording();
    }

    private void move() {
        Optional<Integer> easy = nearest(cell -> overlooked.getOrDefault(cell, SIZE.cells()) <= game.safeCellsOpened())
                .or(() -> nearest(cell -> isEasy(cell) && !overlooked.containsKey(cell)));
        int cell = easy.or(() -> nearest(any -> touchesANumber(any) && !overlooked.containsKey(any)))
                .or(() -> nearest(any -> true))
                .orElseThrow();
        if (easy.isPresent() && !overlooked.containsKey(cell) && shows(Weakness.LEAVES_CELLS, 0.12)) {
            overlooked.put(cell, game.safeCellsOpened() + 40);
            return;
        }
        if (shows(Weakness.IDLE_CHORDS, 0.3)) {
            nowMs += beatMs();
            game.apply(game.inputAt(nowMs, InputKind.MIDDLE_DOWN, pointer));
            game.apply(game.inputAt(nowMs, InputKind.MIDDLE_UP, pointer));
        }
        open(cell, easy.isPresent());
    }

    private void open(int cell, boolean easy) {
        nowMs += beatMs() + (distance(cell) > 3 ? Math.round(40 * distance(cell)) : 0) + (easy ? 0 : 300);
        nowMs += shows(Weakness.LONG_PAUSES, 0.1) ? 900 : 0;
        boolean slips = easy && SIZE.x(cell) > 0 && shows(Weakness.SLIPS, 0.03);
        click(cell, slips ? -SIDE / 2 - 1 : random.nextInt(7) - 3, random.nextInt(7) - 3);
    }

    private long beatMs() {
        return (weakness == Weakness.SLOW_HAND ? 220 : 110) + random.nextInt(40);
    }

    private boolean shows(Weakness which, double share) {
        return weakness == which && random.nextDouble() < share;
    }

    private void click(int cell, int dx, int dy) {
        Input middle = game.inputAt(nowMs, InputKind.MOVE, cell);
        game.apply(new Input(nowMs, InputKind.LEFT_DOWN, middle.x() + dx, middle.y() + dy));
        game.apply(new Input(nowMs, InputKind.LEFT_UP, middle.x() + dx, middle.y() + dy));
        pointer = cell;
    }

    private Optional<Integer> nearest(IntPredicate test) {
        return IntStream.range(0, SIZE.cells())
                .filter(cell -> !isOpen(cell) && !field.isMine(cell) && test.test(cell))
                .boxed()
                .min(Comparator.comparingDouble(this::distance));
    }

    private double distance(int cell) {
        return Math.hypot(SIZE.x(cell) - SIZE.x(pointer), SIZE.y(cell) - SIZE.y(pointer));
    }

    private boolean isEasy(int cell) {
        return around(cell)
                .anyMatch(number ->
                        isOpen(number) && around(number).filter(field::isMine).allMatch(this::isPlainMine));
    }

    private boolean isPlainMine(int mine) {
        return around(mine)
                .anyMatch(number ->
                        isOpen(number) && around(number).allMatch(other -> isOpen(other) || field.isMine(other)));
    }

    private boolean touchesANumber(int cell) {
        return around(cell).anyMatch(this::isOpen);
    }

    private boolean isOpen(int cell) {
        return game.cover(cell) == Cover.OPEN;
    }

    private static IntStream around(int cell) {
        int[] cells = new int[8];
        return Arrays.stream(cells, 0, SIZE.neighbours(cell, cells));
    }
}
