package minesweeper.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.coach.Finding.Kind;
import minesweeper.coach.Waste.Cause;
import minesweeper.coach.Waste.Click;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;

/** The findings on a game's wrong flags and wasted clicks. */
final class Slips {
    private static final Texts TEXTS = Texts.of(Slips.class);

    private static final int MOST_WRONG_FLAGS = 10;
    private static final int MOST_RUNS = 3;

    /** Slips further apart than this are not one finding. */
    private static final long RUN_GAP_MS = 1500;

    private final Playthrough play;
    private final List<Click> wasted;
    private final long usualClickMs;

    Slips(Playthrough play) {
        this.play = play;
        wasted = play.waste().clicks();
        usualClickMs = play.waste().usualClickMs();
    }

    /** Returns the last ones if there are many, since a wrong flag that loses is a late one. */
    Stream<Finding> wrongFlags() {
        List<List<Moment>> runs = runs(play.wrongFlags(), Slips::areClose);
        return runs.stream().skip(Math.max(0, runs.size() - MOST_WRONG_FLAGS)).map(this::wrongFlags);
    }

    private Finding wrongFlags(List<Moment> run) {
        String text = TEXTS.get("wrongFlag", run.size());
        if (run.stream().anyMatch(flag -> misledTheLastChord(flag.cell()))) {
            return Finding.of(
                    run,
                    Kind.WRONG_FLAG,
                    Words.sentences(List.of(text, TEXTS.get("fatalFlag"))),
                    Price.ofChance(1, play.game().timeMs()));
        }
        // One click puts it on, and one takes it off.
        return Finding.of(run, Kind.WRONG_FLAG, text, Price.ofTime(2 * usualClickMs * run.size()));
    }

    private boolean misledTheLastChord(int flag) {
        Game game = play.game();
        return game.status() == Status.EXPLODED
                && !game.recording().minefield().isMine(game.pointerCell())
                && game.cover(flag) == Cover.FLAG
                && game.size().isNear(flag, game.pointerCell());
    }

    /** Returns the runs of wasted clicks that cost most time. A lone click is named only if there is no run. */
    Stream<Finding> wastedClicks() {
        Set<Integer> wronglyFlagged =
                play.wrongFlags().stream().map(Moment::cell).collect(Collectors.toSet());
        // The opening and the wrong flags have findings of their own.
        List<Click> clicks = wasted.stream()
                .filter(click -> !click.moment().isOpening())
                .filter(click -> click.cause() != Cause.MARK
                        || !wronglyFlagged.contains(click.moment().cell()))
                .toList();
        List<List<Click>> runs = runs(
                clicks,
                (one, next) -> one.usefulBefore() == next.usefulBefore() && areClose(one.moment(), next.moment()));
        boolean anyRun = runs.stream().anyMatch(run -> run.size() > 1);
        return runs.stream()
                .filter(run -> run.size() > 1 || !anyRun)
                .sorted(Comparator.comparingLong(run -> -millis(run)))
                .limit(anyRun ? MOST_RUNS : 1)
                .map(this::wastedClicks);
    }

    private Finding wastedClicks(List<Click> run) {
        Map<Cause, Integer> causes = byCause(run);
        List<String> sentences = new ArrayList<>();
        if (causes.size() == 1) {
            sentences.add(TEXTS.get("wasted." + run.get(0).cause().id(), run.size()));
        } else {
            sentences.add(TEXTS.get("wastedRun", run.size()));
            causes.forEach((cause, count) -> sentences.add(share(cause, count)));
        }
        String text = Words.sentences(sentences);
        return Finding.of(
                run.stream().map(Click::moment).toList(), Kind.WASTED_CLICKS, text, Price.ofTime(millis(run)));
    }

    String summary() {
        List<String> sentences = new ArrayList<>();
        sentences.add(TEXTS.get("summary.flags", play.wrongFlags().size()));
        sentences.add(
                TEXTS.get("summary.clicks", wasted.size(), play.game().clicks().total()));
        byCause(wasted).entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(most -> most.getValue() > 1)
                .ifPresent(most -> {
                    sentences.add(TEXTS.get("summary.waste", Words.seconds(millis(wasted))));
                    sentences.add(share(most.getKey(), most.getValue()));
                });
        return Words.sentences(sentences);
    }

    private static Map<Cause, Integer> byCause(List<Click> clicks) {
        Map<Cause, Integer> counts = new EnumMap<>(Cause.class);
        clicks.forEach(click -> counts.merge(click.cause(), 1, Integer::sum));
        return counts;
    }

    private static String share(Cause cause, int count) {
        return TEXTS.get("wastedShare." + cause.id(), count);
    }

    /** Whatever a click took beyond the player's usual time was thought, which it did not waste. */
    private long millis(List<Click> clicks) {
        return clicks.stream()
                .mapToLong(click -> Math.min(click.gapMs(), usualClickMs))
                .sum();
    }

    private static boolean areClose(Moment one, Moment next) {
        return next.timeMs() - one.timeMs() <= RUN_GAP_MS;
    }

    private static <T> List<List<T>> runs(List<T> items, BiPredicate<T, T> joined) {
        List<List<T>> runs = new ArrayList<>();
        for (int from = 0, to = 1; from < items.size(); to++) {
            if (to == items.size() || !joined.test(items.get(to - 1), items.get(to))) {
                runs.add(items.subList(from, to));
                from = to;
            }
        }
        return runs;
    }
}
