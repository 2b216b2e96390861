package minesweeper.engine.play;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A recording wound to any moment. Times are on its inputs' scale. */
public final class Playback {
    /** How much is shown of what went before the first opened cell, where a player may have dawdled for hours. */
    private static final int LEAD_IN_MS = 500;

    /** Further ahead than this many inputs, going back from the end is quicker than playing on. */
    private static final int FAR = 16 * Game.CHECKPOINT_GAP;

    /** The game played to its end, from which any earlier moment is copied. */
    private final Game whole;

    private final List<Input> inputs;

    /** For each click that changed the board, how many inputs have been played once it is made. */
    private final int[] steps;

    private final long beginMs;
    private final long endMs;
    private final boolean finishedGame;
    private Game game;
    private int played;
    private long nowMs;

    /** Plays the whole recording once, which for a very long one is too slow for the UI thread. */
    public Playback(Recording recording) {
        whole = recording.play(0);
        IntStream.Builder changes = IntStream.builder();
        for (int i = 0; i < recording.inputs().size(); i++) {
            if (whole.apply(recording.inputs().get(i)).changed()) {
                changes.add(i + 1);
            }
        }
        steps = changes.build().toArray();
        inputs = whole.inputs();
        finishedGame = whole.status().isOver();
        endMs = inputs.isEmpty() ? 0 : inputs.get(inputs.size() - 1).timeMs();
        beginMs = (whole.startIndex() < 0 ? endMs : whole.startMs()) - LEAD_IN_MS;
        game = recording.play(0);
        seek(beginMs);
    }

    public Game game() {
        return game;
    }

    /** Returns the {@link Game#startCell} of the whole recording, whatever moment is shown. */
    public int startCell() {
        return whole.startCell();
    }

    public long beginMs() {
        return beginMs;
    }

    public long endMs() {
        return endMs;
    }

    public long nowMs() {
        return nowMs;
    }

    /** Returns how many inputs have been played. */
    public int played() {
        return played;
    }

    /** Tells whether the recording goes on to a win or a loss. */
    public boolean isFinishedGame() {
        return finishedGame;
    }

    public boolean isAtEnd() {
        return played == inputs.size();
    }

    /** Shows a moment, with every input up to it played. Returns whether the board may have changed. */
    public boolean seek(long timeMs) {
        int low = 0;
        int high = inputs.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (inputs.get(middle).timeMs() <= timeMs) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        nowMs = Math.max(beginMs, Math.min(endMs, timeMs));
        return windTo(low);
    }

    /** Shows the moment just before an input, whose index counts from 0. */
    public void seekBefore(int inputIndex) {
        int count = Math.max(0, Math.min(inputs.size(), inputIndex));
        windTo(count);
        nowMs = count == 0 ? beginMs : Math.max(beginMs, inputs.get(count - 1).timeMs());
    }

    /** Goes to just after the next click that changes the board, or else to the end. */
    public void stepForward() {
        int next = stepsWithin(played);
        seekBefore(next < steps.length ? steps[next] : inputs.size());
    }

    /** Takes back the last click that changed the board. */
    public void stepBack() {
        int made = stepsWithin(played);
        seekBefore(made < 2 ? 0 : steps[made - 2]);
    }

    /** Returns a copy of the game as it stands, or just before it ended, with no button held: one to play on. */
    public Game playableCopy() {
        if (game.status().isOver()) {
            return game.undone();
        }
        Game copy = game.after(played);
        copy.apply(Input.of(Math.max(nowMs, copy.lastInputMs()), InputKind.RELEASE_ALL));
        return copy;
    }

    private int stepsWithin(int inputCount) {
        int found = Arrays.binarySearch(steps, inputCount);
        return found >= 0 ? found + 1 : -found - 1;
    }

    private boolean windTo(int count) {
        boolean changed = stepsWithin(count) != stepsWithin(played);
        if (count < played || count > played + FAR) {
            game = whole.after(count);
            played = count;
        }
        while (played < count) {
            game.apply(inputs.get(played++));
        }
        return changed;
    }
}
