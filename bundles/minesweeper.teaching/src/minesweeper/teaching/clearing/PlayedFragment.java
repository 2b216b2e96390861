package minesweeper.teaching.clearing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Move;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Explanation;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Step;
import minesweeper.solver.hints.WrongMove;
import minesweeper.teaching.drills.Miss;

/** A fragment that was cleared or lost, and what its clicks show. Distances are in cells. */
final class PlayedFragment {
    private static final Texts TEXTS = Texts.of(PlayedFragment.class);
    private static final BooleanSupplier NEVER = () -> false;

    /** A click this near to the last needs no travel, so its gap shows the speed of the hand. */
    private static final double STEP = 1.5;

    /** A cell this near to the pointer is right beside it. */
    private static final double BESIDE = 1.5;

    private static final double JUMP = 3;

    /** Three pixels of 16, as for the coach. */
    private static final double SLIP = 3.0 / Input.CELL_SIZE;

    /** With more to do there, the player went back to another front, and some front always has to wait. */
    private static final int MOST_CELLS_OF_A_RETURN = 3;

    /** A long gap, at whose start an easy cell was beside the pointer. */
    record Pause(long ms, Miss miss) {}

    /** Cells that the player passed, left, and had to jump back for. */
    record Return(int cells, Miss miss) {}

    /** The click that hit a mine. */
    record Hit(boolean slip, Miss miss) {}

    private final Minefield field;
    private final List<Click> clicks;
    private final long timeMs;
    private final int bbbv;
    private final boolean lost;

    /** @param firstInput the player's first, after those that set the fragment up */
    PlayedFragment(Game game, int firstInput) {
        field = game.recording().minefield();
        clicks = Click.allIn(game, firstInput);
        timeMs = game.timeMs();
        bbbv = GameStats.of(game).bbbvSolved()
                - GameStats.of(game.after(firstInput)).bbbvSolved();
        lost = !game.status().isWon();
    }

    long timeMs() {
        return timeMs;
    }

    int bbbv() {
        return bbbv;
    }

    /** The click that hit a mine is counted as that, and not as waste too. */
    int wasted() {
        return (int) clicks.stream()
                .filter(click -> !click.move().effective() && click.opened().isEmpty())
                .count();
    }

    /** Returns the gaps before the useful clicks that needed no travel. */
    LongStream steps() {
        return afterTheFirst()
                .filter(i -> clicks.get(i).move().effective() && travel(i) <= STEP)
                .mapToLong(i -> clicks.get(i).gapMs());
    }

    /** The first look at a fragment is no pause. */
    List<Pause> pauses(long shortestMs) {
        List<Pause> pauses = new ArrayList<>();
        afterTheFirst().filter(i -> clicks.get(i).gapMs() >= shortestMs).forEach(i -> {
            Click click = clicks.get(i);
            Click last = clicks.get(i - 1);
            String seconds = Numerals.decimal(click.gapMs() / 1000.0, 1);
            click.easy().stream()
                    .boxed()
                    .min(Comparator.comparingDouble((Integer cell) -> last.distanceTo(cell)))
                    .filter(cell -> last.distanceTo(cell) <= BESIDE)
                    .map(cell -> withReason("pause", click, List.of(cell), seconds))
                    .ifPresent(miss -> pauses.add(new Pause(click.gapMs(), miss)));
        });
        return pauses;
    }

    List<Return> returns() {
        List<Return> returns = new ArrayList<>();
        BitSet passed = new BitSet();
        for (int from = 0, to = 1; from < clicks.size(); to++) {
            if (to < clicks.size() && travel(to) <= JUMP) {
                continue;
            }
            List<Click> visit = clicks.subList(from, to);
            List<Integer> opened =
                    visit.stream().flatMap(click -> click.opened().stream()).toList();
            List<Integer> fetched = opened.stream().filter(passed::get).toList();
            if (!fetched.isEmpty() && opened.size() <= MOST_CELLS_OF_A_RETURN) {
                returns.add(new Return(fetched.size(), withReason("left", visit.get(0), fetched, fetched.size())));
            }
            for (int i = from; i < to && i + 1 < clicks.size(); i++) {
                Click click = clicks.get(i);
                clicks.get(i + 1).easy().stream()
                        .filter(cell -> click.distanceTo(cell) <= BESIDE)
                        .forEach(passed::set);
            }
            from = to;
        }
        return returns;
    }

    /** @param pauseMs a click after so long a gap was aimed with care, and is no slip */
    Optional<Hit> hit(long pauseMs) {
        if (!lost) {
            return Optional.empty();
        }
        Click click = clicks.get(clicks.size() - 1);
        Position position = click.before();
        int cell = click.move().cell();
        if (click.move().action() == Move.Action.CHORD) {
            int flag = cells().filter(other -> position.isFlagged(other)
                            && !field.isMine(other)
                            && position.size().isNear(other, cell))
                    .findFirst()
                    .orElseThrow();
            return Optional.of(new Hit(false, miss("flag", click, () -> WrongMove.flagging(position, flag))));
        }
        Odds.Proven odds = oddsOf(position);
        OptionalInt meant = cells().filter(other -> odds.isSafe(other) && click.distanceTo(other) <= SLIP)
                .findFirst();
        if (meant.isEmpty() || click.gapMs() >= pauseMs) {
            return Optional.of(new Hit(false, miss("mine", click, () -> WrongMove.opening(position, cell))));
        }
        Step slip = Step.of(TEXTS, "clearing.slipWhy", Mark.SAFE.on(meant.getAsInt()), Mark.MINE.on(cell));
        return Optional.of(new Hit(true, miss("slip", click, () -> Explanation.of(slip))));
    }

    private static Miss withReason(String kind, Click click, List<Integer> safe, Object figure) {
        Position position = click.before();
        return miss(
                kind,
                click,
                () -> Explanation.of(Step.of(TEXTS, "clearing." + kind + "Why", Mark.SAFE.on(safe), figure))
                        .then(Hints.easiest(position, oddsOf(position), new int[] {safe.get(0)}, any -> true, NEVER)
                                .reason(NEVER)));
    }

    private static Miss miss(String kind, Click click, Supplier<Explanation> explanation) {
        return new Miss(TEXTS.get("clearing." + kind), click.before(), explanation);
    }

    /** A position of a real game has no contradiction. */
    private static Odds.Proven oddsOf(Position position) {
        return (Odds.Proven) Odds.of(position, NEVER);
    }

    private double travel(int click) {
        return clicks.get(click).distanceTo(clicks.get(click - 1));
    }

    private IntStream afterTheFirst() {
        return IntStream.range(1, clicks.size());
    }

    private IntStream cells() {
        return IntStream.range(0, field.size().cells());
    }
}
