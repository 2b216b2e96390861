package minesweeper.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import minesweeper.engine.play.Clicks;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.Move.Action;

/** The clicks of a game that opened nothing and flagged no new mine, as the engine counts them, and why. */
final class Waste {
    enum Cause {
        /** A chord on a number with nothing left to open. */
        SPENT_CHORD,
        /** A chord on a number that has too few flags, or too many. */
        UNREADY_CHORD,
        COVERED_CHORD,
        LEFT_CLICK,
        RIGHT_CLICK,
        /** A mark was put on or taken off, and no new mine was flagged. */
        MARK,
        OFF_BOARD;

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One wasted click.
     *
     * @param usefulBefore how many clicks had achieved something, so that equal counts have none between them
     * @param gapMs the time since the click before
     */
    record Click(Moment moment, Cause cause, int usefulBefore, long gapMs) {}

    private final List<Click> clicks = new ArrayList<>();
    private final List<Long> usefulGaps = new ArrayList<>();
    private int rightClicks;
    private int total;
    private long lastClickMs;

    /** Takes in a move that the game has just made. */
    void follow(Game game, Move move, Moment moment) {
        Clicks now = game.clicks();
        if (now.total() == 0) {
            clicks.clear();
        } else if (now.right() < rightClicks && !clicks.isEmpty()) {
            // The engine takes a right click back when it turns out to be half of a chord.
            lastClickMs -= clicks.remove(clicks.size() - 1).gapMs();
            total--;
        }
        if (now.total() > total) {
            long gapMs = moment.timeMs() - lastClickMs;
            lastClickMs = moment.timeMs();
            if (move.effective()) {
                usefulGaps.add(gapMs);
            } else if (!game.status().isOver()) {
                clicks.add(new Click(moment, cause(game, move), now.effective(), gapMs));
            }
        }
        rightClicks = now.right();
        total = now.total();
    }

    private static Cause cause(Game game, Move move) {
        if (move.cell() == Game.NO_CELL) {
            return Cause.OFF_BOARD;
        }
        if (move.action() == Action.CHORD) {
            return chordCause(game, move.cell());
        }
        if (move.changed()) {
            return Cause.MARK;
        }
        return move.action() == Action.LEFT ? Cause.LEFT_CLICK : Cause.RIGHT_CLICK;
    }

    private static Cause chordCause(Game game, int cell) {
        if (game.cover(cell) != Cover.OPEN) {
            return Cause.COVERED_CHORD;
        }
        int[] around = new int[8];
        boolean spent = Arrays.stream(around, 0, game.size().neighbours(cell, around))
                .allMatch(other -> game.cover(other) == Cover.OPEN || game.cover(other) == Cover.FLAG);
        return spent ? Cause.SPENT_CHORD : Cause.UNREADY_CHORD;
    }

    List<Click> clicks() {
        return clicks;
    }

    /** Returns the median time of a useful click. */
    long usualClickMs() {
        long[] gaps = usefulGaps.stream().mapToLong(gap -> gap).sorted().toArray();
        return gaps.length == 0 ? 0 : gaps[gaps.length / 2];
    }
}
