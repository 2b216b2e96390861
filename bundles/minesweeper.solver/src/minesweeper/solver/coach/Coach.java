package minesweeper.solver.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.solver.coach.Finding.Kind;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Words;

/** Picks the few moments of a game from which there is most to learn. */
public final class Coach {
    private static final Texts TEXTS = new Texts(Coach.class);

    private static final int MOST_MISTAKES = 10;
    private static final int MOST_HESITATIONS = 3;
    private static final int MOST_RUNS = 3;

    // A hesitation is long both by the clock and beside the player's own pace.
    private static final long SHORTEST_HESITATION_MS = 1000;
    private static final int HESITATION_FACTOR = 3;

    /** Slips of one kind no further apart than this are one finding. */
    private static final long RUN_GAP_MS = 1500;

    private static final int SHORTEST_RUN = 3;

    /** The guess that lost comes first, then those that risked most beyond the need. */
    private static final Comparator<Turn> WORST_GUESS_FIRST = Comparator.comparingDouble(turn -> {
        Guess guess = turn.guess().orElseThrow();
        return turn.lost() ? -1 : guess.betterRisk() - guess.risk();
    });

    private static final Comparator<Turn> SLOWEST_FIRST =
            Comparator.comparingLong(Turn::thinkingMs).reversed();

    private Coach() {}

    /** Reviews a game with real guesses, finished or not. If cancelled, the review is of the moves reached. */
    public static Review review(Recording recording, BooleanSupplier cancelled) {
        return review(recording, Guesses.REAL, Progress.IGNORED, cancelled);
    }

    /** As {@link #review(Recording, BooleanSupplier)}, under any rule for guesses and telling how far it has come. */
    public static Review review(Recording recording, Guesses guesses, Progress progress, BooleanSupplier cancelled) {
        return review(Playthrough.of(recording, guesses, Playthrough.COUNTING_BUDGET, progress, cancelled));
    }

    static Review review(Playthrough play) {
        // Estimates only pick the moves to look at: what is said of them comes from a count.
        play.countEstimated(Turn::isBadGuess, WORST_GUESS_FIRST, MOST_MISTAKES);
        play.countEstimated(turn -> turn.thinkingMs() >= SHORTEST_HESITATION_MS, SLOWEST_FIRST, MOST_HESITATIONS);
        List<Finding> findings = Stream.of(guesses(play), wrongFlags(play), wastedClicks(play), hesitations(play))
                .flatMap(stream -> stream)
                .sorted(Comparator.comparingInt(Finding::inputIndex))
                .toList();
        return new Review(findings, play.game().status(), play.game().timeMs(), summary(play));
    }

    /** Says of the click that hit a mine whether it was a forced guess. It judges no other move, so it is quick. */
    public static Optional<Finding> verdict(Recording recording, Guesses guesses, BooleanSupplier cancelled) {
        Game game = recording.play(0);
        for (Input input : recording.inputs()) {
            if (cancelled.getAsBoolean()) {
                return Optional.empty();
            }
            game.apply(input);
        }
        if (game.status() != Status.EXPLODED) {
            return Optional.empty();
        }
        return guesses(Playthrough.ofLastMove(game, guesses, cancelled)).findFirst();
    }

    /** Returns the click that lost, and the riskiest of the guesses that were mistakes. */
    private static Stream<Finding> guesses(Playthrough play) {
        BoardSize size = play.game().size();
        return play.turns().stream()
                .filter(turn -> turn.isBadGuess() && !turn.estimated())
                .sorted(WORST_GUESS_FIRST)
                .limit(MOST_MISTAKES)
                .map(turn -> {
                    Guess guess = turn.guess().orElseThrow();
                    return turn.moment().finding(guess.kind(), guess.text(size, turn.lost()), guess.betterCell());
                });
    }

    /** Returns the last ones if there are many, since a wrong flag that loses is a late one. */
    private static Stream<Finding> wrongFlags(Playthrough play) {
        List<List<Moment>> runs = runs(play.wrongFlags());
        return runs.stream()
                .skip(Math.max(0, runs.size() - MOST_MISTAKES))
                .map(run -> run.get(0)
                        .finding(Kind.WRONG_FLAG, TEXTS.get(run.size() == 1 ? "wrongFlag" : "wrongFlags", run.size())));
    }

    private static List<List<Moment>> runs(List<Moment> clicks) {
        List<List<Moment>> runs = new ArrayList<>();
        for (int from = 0, to = 1; from < clicks.size(); to++) {
            if (to == clicks.size()
                    || clicks.get(to).timeMs() - clicks.get(to - 1).timeMs() > RUN_GAP_MS) {
                runs.add(clicks.subList(from, to));
                from = to;
            }
        }
        return runs;
    }

    private static Stream<Finding> wastedClicks(Playthrough play) {
        List<Moment> wasted = new ArrayList<>(play.wastedClicks());
        // These have findings of their own.
        wasted.removeAll(Set.copyOf(play.wrongFlags()));
        List<List<Moment>> runs = runs(wasted);
        runs.sort(Comparator.comparingInt(run -> -run.size()));
        long longRuns = runs.stream().filter(run -> run.size() >= SHORTEST_RUN).count();
        return runs.stream().limit(Math.max(1, Math.min(longRuns, MOST_RUNS))).map(run -> {
            String text = TEXTS.get(run.size() == 1 ? "wastedOne" : "wastedMany", run.size());
            return run.get(0).finding(Kind.WASTED_CLICKS, text);
        });
    }

    private static Stream<Finding> hesitations(Playthrough play) {
        List<Turn> turns = play.turns().stream().sorted(SLOWEST_FIRST).toList();
        // With so few moves there is no pace to speak of.
        long usualMs = turns.size() < HESITATION_FACTOR
                ? 0
                : turns.get(turns.size() / 2).thinkingMs();
        long shortestMs = Math.max(SHORTEST_HESITATION_MS, HESITATION_FACTOR * usualMs);
        return turns.stream()
                .limit(MOST_HESITATIONS)
                .filter(turn -> turn.thinkingMs() >= shortestMs)
                .map(turn -> turn.moment().finding(Kind.HESITATION, hesitation(turn)));
    }

    private static String hesitation(Turn turn) {
        String seconds = Words.seconds(turn.thinkingMs());
        if (turn.pattern().isEmpty()) {
            return TEXTS.get("hesitation", seconds);
        }
        Pattern pattern = turn.pattern().get();
        if (pattern == Pattern.GUESS) {
            return TEXTS.get("hesitationGuess", seconds);
        }
        return TEXTS.get(turn.guess().isEmpty() ? "hesitationFound" : "hesitationMissed", seconds, reasoning(pattern));
    }

    private static String summary(Playthrough play) {
        List<Guess> guesses =
                play.turns().stream().flatMap(turn -> turn.guess().stream()).toList();
        return TEXTS.get(
                "summary",
                guesses.size(),
                guesses.stream()
                        .filter(guess -> guess.isMistake() && guess.kind() == Kind.NEEDLESS_GUESS)
                        .count(),
                play.wrongFlags().size(),
                play.wastedClicks().size(),
                play.game().clicks().total());
    }

    /** Names a pattern as part of a sentence. */
    static String reasoning(Pattern pattern) {
        return pattern.isNamed() ? TEXTS.get("by.named", pattern.id()) : TEXTS.get("by." + pattern.id());
    }
}
