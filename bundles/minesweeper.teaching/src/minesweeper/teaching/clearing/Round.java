package minesweeper.teaching.clearing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.PlayClock;
import minesweeper.engine.play.Rules;
import minesweeper.teaching.drills.Fragment;
import minesweeper.teaching.drills.Fragments;
import minesweeper.teaching.drills.Miss;

/** Some fragments, one after the other. Each is a real game, whose clock runs from when it appears. A mine ends it. */
public final class Round {
    public static final int FRAGMENTS = 5;

    private static final int PAUSES_TO_LOOK_AT = 3;

    private final List<Fragment> fragments;
    private final Rules rules;
    private final boolean withFlags;
    private final LongSupplier nanoTime;
    private final List<PlayedFragment> played = new ArrayList<>();
    private Game game;
    private int firstInput;
    private PlayClock clock;

    /** @param withFlags the mines that single numbers show at the start have their flags */
    public Round(List<Fragment> fragments, Rules rules, boolean withFlags, LongSupplier nanoTime) {
        this.fragments = List.copyOf(fragments);
        this.rules = rules;
        this.withFlags = withFlags;
        this.nanoTime = nanoTime;
        game = fragments.get(0).begin(rules, withFlags);
        firstInput = game.inputs().size();
        clock = new PlayClock(nanoTime, 0);
    }

    /** Returns the fragments for a round. */
    public static List<Fragment> deal(long seed) {
        return new SplittableRandom(seed)
                .longs(FRAGMENTS)
                .mapToObj(Fragments::deal)
                .toList();
    }

    /** Returns the fragment in hand, or the one that has just ended. Apply no input to it. */
    public Game game() {
        return game;
    }

    /** Returns how many fragments have ended. */
    public int done() {
        return played.size();
    }

    public boolean isOver() {
        return played.size() == fragments.size();
    }

    /** Tells whether the clock runs, and so inputs are played. */
    public boolean isRunning() {
        return clock.isRunning();
    }

    /** Starts the clock, on the next fragment if the last has ended. */
    public void goOn() {
        if (isOver()) {
            return;
        }
        if (game.status().isOver()) {
            game = fragments.get(played.size()).begin(rules, withFlags);
            firstInput = game.inputs().size();
            clock = new PlayClock(nanoTime, 0);
        }
        clock.run();
    }

    public void pause() {
        input(InputKind.RELEASE_ALL, 0, 0);
        clock.stop();
    }

    /** Plays an input, whose place is at {@link Input#CELL_SIZE} pixels a cell. */
    public void input(InputKind kind, int x, int y) {
        if (isRunning()) {
            game.apply(new Input(clock.nowMs(), kind, x, y));
            if (game.status().isOver()) {
                clock.stop();
                played.add(new PlayedFragment(game, firstInput));
            }
        }
    }

    /** Returns the time so far, without that between the fragments. */
    public long timeMs() {
        return playedMs() + (game.status().isOver() ? 0 : clock.nowMs());
    }

    /** Sums the fragments that have ended. */
    public RoundScore score() {

        int slips = (int) hits().filter(PlayedFragment.Hit::slip).count();
        return new RoundScore(
                playedMs(),
                played.stream().mapToInt(PlayedFragment::bbbv).sum(),
                beatMs(),
                pauses().mapToLong(PlayedFragment.Fault::ms).sum(),
                (int) returns().count(),
                played.stream().mapToInt(PlayedFragment::wasted).sum(),
                slips,
                (int) hits().count() - slips);
    }

    /** Returns the mines that were hit, the cells left behind, and the longest pauses beside an easy move. */
    public List<Miss> misses() {
        Stream<Miss> longest = pauses().sorted(
                        Comparator.comparingLong(PlayedFragment.Fault::ms).reversed())
                .limit(PAUSES_TO_LOOK_AT)
                .map(PlayedFragment.Fault::miss);
        return Stream.of(hits().map(PlayedFragment.Hit::miss), returns().map(PlayedFragment.Fault::miss), longest)
                .flatMap(some -> some)
                .toList();
    }

    private long playedMs() {
        return played.stream().mapToLong(PlayedFragment::timeMs).sum();
    }

    private long beatMs() {
        long[] gaps = played.stream()
                .mapToLong(PlayedFragment::beatMs)
                .filter(ms -> ms > 0)
                .sorted()
                .toArray();
        return gaps.length == 0 ? 0 : gaps[gaps.length / 2];
    }

    private Stream<PlayedFragment.Fault> pauses() {
        return played.stream().flatMap(PlayedFragment::pauses);
    }

    private Stream<PlayedFragment.Fault> returns() {
        return played.stream().flatMap(PlayedFragment::returns);
    }

    private Stream<PlayedFragment.Hit> hits() {
        return played.stream().flatMap(fragment -> fragment.hit().stream());
    }
}
