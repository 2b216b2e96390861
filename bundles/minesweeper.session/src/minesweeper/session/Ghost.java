package minesweeper.session;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Meter;

/**
 * How much of a board's 3BV another game had solved at each moment. It knows no cell, so it can give none away.
 *
 * @param steps in order of time, each with more solved than the one before
 * @param endMs that game's time when it was won, lost or left
 */
public record Ghost(int bbbv, List<Step> steps, long endMs, boolean won) {
    /** More than the 3BV of any usual board. Larger boards get coarser steps, so that the tab's file stays small. */
    private static final int MOST_STEPS = 1000;

    /** From this time on, so much was solved. */
    public record Step(long timeMs, int solved) {}

    public Ghost {
        steps = List.copyOf(steps);
    }

    /** Plays a recording through, which is slow for a long one. */
    public static Ghost of(Recording recording) {
        Meter meter = new Meter(recording.minefield());
        Game game = recording.play(0);
        int bbbv = meter.read(game).board().bbbv();
        int stride = bbbv / MOST_STEPS + 1;
        List<Step> steps = new ArrayList<>();
        int kept = 0;
        for (Input input : recording.inputs()) {
            if (game.apply(input).changed()) {
                int solved = progress(meter.read(game));
                if (solved >= kept + stride || solved > kept && game.status().isOver()) {
                    steps.add(new Step(game.timeMs(), solved));
                    kept = solved;
                }
            }
        }
        return new Ghost(bbbv, steps, game.timeMs(), game.status().isWon());
    }

    /** Returns the solved 3BV. A win by flags leaves some unsolved, and is at the finish all the same. */
    public static int progress(GameStats game) {
        return game.status().isWon() ? game.board().bbbv() : game.bbbvSolved();
    }

    public int solvedAt(long timeMs) {
        return steps.stream()
                .filter(step -> step.timeMs <= timeMs)
                .mapToInt(Step::solved)
                .max()
                .orElse(0);
    }

    /**
     * Returns by how many milliseconds a player is ahead, or behind if it is negative. It is empty once the player has
     * got further than the other game ever did.
     */
    public OptionalLong leadMs(int solved, long timeMs) {
        if (solved >= bbbv) {
            return won ? OptionalLong.of(endMs - timeMs) : OptionalLong.empty();
        }
        int theirs = solvedAt(timeMs);
        if (theirs == solved) {
            return OptionalLong.of(0);
        }
        // Ahead: how long until they are here. Behind: how long ago they went past.
        int mark = theirs < solved ? solved : solved + 1;
        return steps.stream()
                .filter(step -> step.solved >= mark)
                .mapToLong(step -> step.timeMs - timeMs)
                .findFirst();
    }

    String encode() {
        return bbbv + " " + endMs + " " + won
                + steps.stream()
                        .map(step -> " " + step.timeMs + " " + step.solved)
                        .collect(Collectors.joining());
    }

    static Ghost decode(String text) {
        String[] words = text.split(" ");
        List<Step> steps = new ArrayList<>();
        for (int i = 3; i + 1 < words.length; i += 2) {
            steps.add(new Step(Long.parseLong(words[i]), Integer.parseInt(words[i + 1])));
        }
        return new Ghost(Integer.parseInt(words[0]), steps, Long.parseLong(words[1]), Boolean.parseBoolean(words[2]));
    }
}
