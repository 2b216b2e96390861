package minesweeper.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.coach.Finding.Kind;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.habits.Lapse;
import minesweeper.coach.habits.Lapses;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.Moment;
import minesweeper.coach.time.TimedClick;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Words;

/** Picks the few moments of a game from which there is most to learn. */
public final class Coach {
    private static final Texts TEXTS = Texts.of(Coach.class);

    private static final int MOST_MISTAKES = 10;
    private static final int MOST_HESITATIONS = 3;

    // A hesitation is long both by the clock and beside the player's own pace.
    private static final long SHORTEST_HESITATION_MS = 1000;
    private static final int HESITATION_FACTOR = 3;

    /** The guess that lost comes first, then those that risked most beyond the need. */
    private static final Comparator<Turn> WORST_GUESS_FIRST = Comparator.comparingDouble(turn -> {
        Guess guess = turn.guess().orElseThrow();
        return turn.lost() ? -1 : -guess.chanceGivenUp();
    });

    private static final Comparator<Turn> SLOWEST_FIRST =
            Comparator.comparingLong(Turn::thinkingMs).reversed();

    private Coach() {}

    /** Reviews a game with real guesses, finished or not. If cancelled, the review is of the moves reached. */
    public static Review review(Recording recording, BooleanSupplier cancelled) {
        return review(recording, Guesses.REAL, ReviewProgress.IGNORED, cancelled);
    }

    /** As {@link #review(Recording, BooleanSupplier)}, under any rule for guesses and telling how far it has come. */
    public static Review review(
            Recording recording, Guesses guesses, ReviewProgress progress, BooleanSupplier cancelled) {
        return review(Playthrough.of(
                ClickLog.of(recording, cancelled), guesses, Playthrough.COUNTING_BUDGET, progress, cancelled));
    }

    static Review review(Playthrough play) {
        // Estimates only pick the moves to look at: what is said of them comes from a count.
        play.countEstimated(turn -> turn.isBadGuess() && !turn.isScattered(), WORST_GUESS_FIRST, MOST_MISTAKES);
        play.countEstimated(turn -> turn.thinkingMs() >= SHORTEST_HESITATION_MS, SLOWEST_FIRST, MOST_HESITATIONS);
        ClickLog log = play.log();
        List<Lapse> lapses = Lapses.of(log);
        Stream<Turn> deliberate = play.turns().stream().filter(turn -> !turn.isScattered());
        List<Finding> findings = Stream.of(
                        opening(play),
                        guesses(play, deliberate),
                        WrongFlags.findings(play.wrongFlags(), log),
                        HabitFindings.sums(lapses, play.wrongFlags(), log),
                        hesitations(play, lapses))
                .flatMap(stream -> stream)
                .sorted(Comparator.comparingInt(Finding::inputIndex))
                .toList();
        String summary = Words.sentences(List.of(
                guessSummary(play), TEXTS.get("summary.flags", play.wrongFlags().size()), clickSummary(log)));
        return new Review(log, lapses, findings, summary, Luck.of(play.turns()));
    }

    /** Says of the click that hit a mine, however early, whether it was forced, or a slip. It judges no other move, so it is quick. */
    public static Optional<Finding> verdict(Recording recording, Guesses guesses, BooleanSupplier cancelled) {
        ClickLog log = ClickLog.of(recording, cancelled);
        if (log.game().status() != Status.EXPLODED) {
            return Optional.empty();
        }
        Playthrough last = Playthrough.ofLastMove(log, guesses, cancelled);
        return guesses(last, last.turns().stream()).findFirst();
    }

    private static Stream<Finding> opening(Playthrough play) {
        List<Turn> clicks = play.turns().stream().filter(Turn::isScattered).toList();
        if (clicks.isEmpty()) {
            return Stream.empty();
        }
        boolean lost = clicks.get(clicks.size() - 1).lost();
        String text = Words.sentences(
                List.of(TEXTS.get("opening", clicks.size()), TEXTS.get(lost ? "openingLost" : "openingSurvived")));
        return Stream.of(Finding.of(clicks.stream().map(Turn::moment).toList(), Kind.OPENING, text, Price.NOTHING));
    }

    /** Returns the click that lost, and the riskiest of the guesses that were mistakes. */
    private static Stream<Finding> guesses(Playthrough play, Stream<Turn> turns) {
        return turns.filter(turn -> turn.isBadGuess() && !turn.estimated())
                .sorted(WORST_GUESS_FIRST)
                .limit(MOST_MISTAKES)
                .map(turn -> finding(turn, play.game()));
    }

    private static Finding finding(Turn turn, Game game) {
        Guess guess = turn.guess().orElseThrow();
        if (turn.slip().isPresent()) {
            return turn.slip().get().finding(turn.moment(), guess.risk(), turn.lost(), game);
        }
        double chance = turn.lost() && guess.isMistake() ? 1 : guess.chanceGivenUp();
        return new Finding(
                        turn.moment(),
                        guess.kind(),
                        guess.brief(turn.lost()),
                        guess.betterMove(game.size(), turn.lost()),
                        List.of(guess.cell()),
                        Optional.empty(),
                        Price.ofChance(chance, game.timeMs()))
                .naming(Optional.of(guess.remedy()));
    }

    private static Stream<Finding> hesitations(Playthrough play, List<Lapse> lapses) {
        Set<Moment> hunts = lapses.stream()
                .filter(lapse -> lapse.habit() == Habit.HUNTING)
                .map(Lapse::moment)
                .collect(Collectors.toSet());
        List<Turn> turns = play.turns().stream().sorted(SLOWEST_FIRST).toList();
        // With so few moves there is no pace to speak of.
        long usualMs = turns.size() < HESITATION_FACTOR
                ? 0
                : turns.get(turns.size() / 2).thinkingMs();
        long shortestMs = Math.max(SHORTEST_HESITATION_MS, HESITATION_FACTOR * usualMs);
        return turns.stream()
                .limit(MOST_HESITATIONS)
                .filter(turn ->
                        turn.thinkingMs() >= shortestMs && !turn.moment().isOpening())
                .map(turn -> hesitation(turn, hunts.contains(turn.moment()), usualMs));
    }

    private static Finding hesitation(Turn turn, boolean hunt, long usualMs) {
        String text = hunt ? TEXTS.get("lapse.hunting", Words.seconds(turn.thinkingMs())) : hesitation(turn);
        return Finding.of(List.of(turn.moment()), Kind.HESITATION, text, Price.ofTime(turn.thinkingMs() - usualMs))
                .naming(turn.pattern().filter(any -> !hunt));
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
        String key = turn.guess().isEmpty() ? "hesitationFound" : "hesitationMissed";
        return TEXTS.get(key + variantFor(pattern), seconds, pattern.id());
    }

    private static String guessSummary(Playthrough play) {
        List<Turn> guesses = play.turns().stream()
                .filter(turn -> turn.meantGuess().isPresent())
                .toList();
        long needless = guesses.stream()
                .filter(turn -> !turn.isScattered())
                .flatMap(turn -> turn.guess().stream())
                .filter(guess -> guess.isMistake() && guess.kind() == Kind.NEEDLESS_GUESS)
                .count();
        return TEXTS.get(needless == 0 ? "summary.guesses" : "summary.needless", guesses.size(), needless);
    }

    private static String clickSummary(ClickLog log) {
        long wasted = log.clicks().stream().filter(TimedClick::isWasted).count();
        return TEXTS.get("summary.clicks", wasted, log.clicks().size());
    }

    /** Returns the end of the key of a sentence that names a pattern. Patterns such as 1-2-1 share one sentence. */
    static String variantFor(Pattern pattern) {
        return pattern.isNamed() ? ".named" : "." + pattern.id();
    }
}
