package minesweeper.solver.coach;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.Move.Action;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Status;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Numbers;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Patterns;

/**
 * Plays a recording, and judges each move by what the player could see before it. Most moves are settled by the
 * numbers near them, so the whole board is counted only for guesses and hard deductions.
 */
final class Playthrough {
    private static final long DOUBLE_CLICK_MS = 1000;

    private final Minefield field;
    private final BoardSize size;
    private final Game game;
    private final BooleanSupplier cancelled;

    /** The opened numbers, one move behind the game while that move is judged. */
    private final byte[] seen;

    private final Numbers numbers;
    private final List<Turn> turns = new ArrayList<>();
    private final Map<Integer, Moment> wrongFlags = new LinkedHashMap<>();
    private final List<Moment> wasted = new ArrayList<>();
    private long lastChangeMs;

    private Playthrough(Game game, BooleanSupplier cancelled) {
        this.game = game;
        this.cancelled = cancelled;
        field = game.recording().minefield();
        size = field.size();
        seen = game.position().values();
        numbers = new Numbers(size, cell -> seen[cell]);
    }

    /** Judges the moves from one input on. If cancelled, it holds those judged so far. */
    static Playthrough of(Recording recording, int firstInput, BooleanSupplier cancelled) {
        Playthrough playthrough = new Playthrough(recording.play(firstInput), cancelled);
        Game game = playthrough.game;
        for (int i = firstInput; i < recording.inputs().size() && !game.status().isOver(); i++) {
            boolean started = game.status() != Status.FRESH;
            Move move = game.apply(recording.inputs().get(i));
            if (move.action() != Action.NONE) {
                playthrough.follow(move, new Moment(game.timeMs(), i, move.cell()), started);
                if (cancelled.getAsBoolean()) {
                    break;
                }
            }
        }
        return playthrough;
    }

    private void follow(Move move, Moment moment, boolean started) {
        countWaste(moment);
        if (!move.changed()) {
            return;
        }
        if (move.action() == Action.LEFT || move.action() == Action.CHORD) {
            int[] opened = move.action() == Action.LEFT ? new int[] {move.cell()} : newlyOpenAround(move.cell());
            if (started || game.status() == Status.EXPLODED) {
                judgeOpening(opened, moment);
            }
            catchUp(opened);
        } else if (started) {
            judgeMark(move, moment);
        }
        lastChangeMs = moment.timeMs();
    }

    /** Follows the engine's own tally, which takes a right click back when it turns out to be half of a chord. */
    private void countWaste(Moment moment) {
        int tally = game.clicks().total() - game.clicks().effective();
        if (tally < wasted.size()) {
            wasted.subList(Math.max(tally, 0), wasted.size()).clear();
        } else if (tally > wasted.size() && !game.status().isOver()) {
            // A click off the board has no cell of its own.
            wasted.add(new Moment(moment.timeMs(), moment.inputIndex(), Math.max(moment.cell(), 0)));
        }
    }

    private void judgeMark(Move move, Moment moment) {
        int cell = move.cell();
        Cover cover = game.cover(cell);
        if (cover == Cover.FLAG && field.isMine(cell)) {
            addTurn(moment, Patterns.near(numbers, cell), Optional.empty());
        } else if (cover == Cover.FLAG && move.action() != Action.TAKE_BACK) {
            wrongFlags.putIfAbsent(cell, moment);
        } else if (cover == Cover.QUESTION && thinkingMs(moment) < DOUBLE_CLICK_MS) {
            // The way to a question mark leads through a flag.
            wrongFlags.values().removeIf(flag -> flag.cell() == cell && flag.timeMs() == lastChangeMs);
        }
    }

    private void judgeOpening(int[] opened, Moment moment) {
        Pattern hardest = Pattern.ONE_NUMBER;
        for (int cell : opened) {
            Optional<Pattern> pattern = field.isMine(cell) ? Optional.empty() : Patterns.near(numbers, cell);
            if (pattern.isEmpty()) {
                judgeByCounting(opened, cell, moment);
                return;
            }
            hardest = pattern.get().compareTo(hardest) > 0 ? pattern.get() : hardest;
        }
        addTurn(moment, Optional.of(hardest), Optional.empty());
    }

    private void judgeByCounting(int[] opened, int hardCell, Moment click) {
        Position position = new Position(size, seen);
        if (!(Odds.of(position, cancelled) instanceof Odds.Exact odds)) {
            addTurn(click, Optional.empty(), Optional.empty());
            return;
        }
        int cell = opened[0];
        for (int other : opened) {
            boolean worse = field.isMine(other) == field.isMine(cell)
                    ? odds.probability(other) > odds.probability(cell)
                    : field.isMine(other);
            cell = worse ? other : cell;
        }
        if (odds.isSafe(cell)) {
            Pattern pattern = Hints.simplest(position, odds, new int[] {hardCell}, cancelled)
                    .pattern();
            addTurn(click, Optional.of(pattern), Optional.empty());
            return;
        }
        Guess guess = Guess.judge(position, odds, cell, cancelled);
        // Who opens a provable mine has misread its pattern, whatever else was on the board.
        Pattern pattern = odds.isMine(cell) ? Patterns.near(numbers, cell).orElse(guess.missed()) : guess.missed();
        addTurn(new Moment(click.timeMs(), click.inputIndex(), cell), Optional.of(pattern), Optional.of(guess));
    }

    private void addTurn(Moment moment, Optional<Pattern> pattern, Optional<Guess> guess) {
        turns.add(new Turn(moment, thinkingMs(moment), pattern, guess, game.status() == Status.EXPLODED));
    }

    private long thinkingMs(Moment moment) {
        return moment.timeMs() - lastChangeMs;
    }

    private int[] newlyOpenAround(int cell) {
        int[] around = new int[8];
        return Arrays.stream(around, 0, size.neighbours(cell, around))
                .filter(other -> seen[other] >= Position.COVERED && game.cover(other) == Cover.OPEN)
                .toArray();
    }

    /** Copies what a move opened, at a cost that follows the move and not the board. */
    private void catchUp(int[] opened) {
        Deque<int[]> pending = new ArrayDeque<>(List.of(opened));
        while (!pending.isEmpty()) {
            for (int cell : pending.remove()) {
                if (seen[cell] >= Position.COVERED) {
                    seen[cell] = (byte) field.number(cell);
                    pending.add(newlyOpenAround(cell));
                }
            }
        }
    }

    Game game() {
        return game;
    }

    List<Turn> turns() {
        return turns;
    }

    /** Returns the first flag on each safe cell that got one. */
    List<Moment> wrongFlags() {
        return List.copyOf(wrongFlags.values());
    }

    List<Moment> wastedClicks() {
        return wasted;
    }
}
