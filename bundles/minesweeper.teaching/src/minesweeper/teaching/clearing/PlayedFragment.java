package minesweeper.teaching.clearing;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.coach.Slip;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.habits.Lapse;
import minesweeper.coach.habits.Lapses;
import minesweeper.coach.time.ClickLog;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Explanation;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Step;
import minesweeper.solver.hints.Words;
import minesweeper.solver.hints.WrongMove;
import minesweeper.teaching.drills.Miss;

/** A fragment that was cleared or lost, as the coach sees it. */
final class PlayedFragment {
    private static final Texts TEXTS = Texts.of(PlayedFragment.class);
    private static final BooleanSupplier NEVER = () -> false;

    /** A time that a habit cost something, and how to show it. */
    record Fault(long ms, Miss miss) {}

    /** The click that hit a mine. */
    record Hit(boolean slip, Miss miss) {}

    private final Game game;
    private final ClickLog log;
    private final List<Lapse> lapses;
    private final int bbbv;

    /** @param firstInput the player's first, after those that set the fragment up */
    PlayedFragment(Game game, int firstInput) {
        this.game = game;
        log = ClickLog.from(firstInput, game.recording(), NEVER);
        lapses = Lapses.of(log);
        bbbv = GameStats.of(game).bbbvSolved()
                - GameStats.of(game.after(firstInput)).bbbvSolved();
    }

    long timeMs() {
        return game.timeMs();
    }

    int bbbv() {
        return bbbv;
    }

    /** It is 0 if there was only one click. */
    long beatMs() {
        return log.beatMs();
    }

    /** The click that hit a mine is counted as that, and not as waste too. */
    int wasted() {
        return (int) log.clicks().stream()
                .filter(click -> log.isThePlayers(click) && click.isWasted())
                .count();
    }

    Stream<Fault> pauses() {
        return faults(Habit.EASY_PAUSES, "pause");
    }

    Stream<Fault> returns() {
        return faults(Habit.LEFT_BEHIND, "left");
    }

    private Stream<Fault> faults(Habit habit, String kind) {
        return lapses.stream().filter(lapse -> lapse.habit() == habit).map(lapse -> {
            Position before = game.after(lapse.moment().inputIndex()).position();
            Step what =
                    Step.of(TEXTS, "clearing." + kind + "Why", Mark.SAFE.on(lapse.better()), Words.seconds(lapse.ms()));
            return new Fault(
                    lapse.ms(), miss(kind, before, () -> Explanation.of(what).then(whySafe(before, lapse.better()))));
        });
    }

    /** A position of a real game has no contradiction. */
    private static Explanation whySafe(Position position, int cell) {
        return Hints.easiest(position, (Odds.Proven) Odds.of(position, NEVER), new int[] {cell}, any -> true, NEVER)
                .reason(NEVER);
    }

    Optional<Hit> hit() {
        if (game.status().isWon()) {
            return Optional.empty();
        }
        Position before = game.after(game.inputs().size() - 1).position();
        int cell = game.pointerCell();
        if (!log.field().isMine(cell)) {
            int flag = IntStream.range(0, before.size().cells())
                    .filter(other -> before.isFlagged(other)
                            && !log.field().isMine(other)
                            && before.size().isNear(other, cell))
                    .findFirst()
                    .orElseThrow();
            return Optional.of(new Hit(false, miss("flag", before, () -> WrongMove.flagging(before, flag))));
        }
        return Slip.thatLost(log)
                .map(slip -> Step.of(TEXTS, "clearing.slipWhy", Mark.SAFE.on(slip.meant()), Mark.MINE.on(cell)))
                .map(why -> new Hit(true, miss("slip", before, () -> Explanation.of(why))))
                .or(() -> Optional.of(new Hit(false, miss("mine", before, () -> WrongMove.opening(before, cell)))));
    }

    private static Miss miss(String kind, Position position, Supplier<Explanation> explanation) {
        return new Miss(TEXTS.get("clearing." + kind), position, explanation);
    }
}
