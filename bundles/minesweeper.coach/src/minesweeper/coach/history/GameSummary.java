package minesweeper.coach.history;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.coach.Ending;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.habits.HabitCost;
import minesweeper.coach.habits.Lapses;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.TimeSplit;
import minesweeper.engine.play.Replay;
import minesweeper.solver.hints.Pattern;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.database.Workings;

/** The little of a game's review that is summed over many games, and kept in the store. */
public record GameSummary(Ending ending, GameTimes times, List<HabitCost> habits) {
    private static final Workings<GameSummary> KEPT =
            new Workings<>("coach-1", GameSummary::of, GameSummary::encode, GameSummary::decode);

    private static final String NO_PATTERN = "-";

    public static GameSummary of(Replay game) {
        ClickLog log = ClickLog.of(game.recording(), () -> false);
        return new GameSummary(
                Ending.of(log, game.dealing().guesses(), () -> false), GameTimes.of(log), HabitCost.of(Lapses.of(log)));
    }

    /** Returns the summaries of stored games, up to where it is cancelled. A damaged game has none. */
    static Map<Long, GameSummary> of(GameStore store, List<Long> ids, TaskProgress progress) throws StoreException {
        return KEPT.of(store, ids, progress);
    }

    String encode() {
        Stream<Object> head = Stream.of(
                ending, times.bbbv(), times.solved(), (long) times.split().beatMs());
        Stream<Object> parts = times.split().partsMs().stream().map(Double::longValue);
        Stream<Object> costs = habits.stream()
                .flatMap(cost -> Stream.of(
                        cost.habit(),
                        (long) cost.ms(),
                        (long) cost.count(),
                        cost.pattern().map(Pattern::name).orElse(NO_PATTERN)));
        return Stream.of(head, parts, costs)
                .flatMap(words -> words)
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
    }

    static Optional<GameSummary> decode(String text) {
        Iterator<String> words = List.of(text.split(" ")).iterator();
        try {
            Ending ending = Ending.valueOf(words.next());
            GameTimes times = new GameTimes(
                    Integer.parseInt(words.next()),
                    Integer.parseInt(words.next()),
                    TimeSplit.of(Long.parseLong(words.next()), part -> Long.parseLong(words.next())));
            List<HabitCost> habits = new ArrayList<>();
            while (words.hasNext()) {
                habits.add(new HabitCost(
                        Habit.valueOf(words.next()),
                        Long.parseLong(words.next()),
                        Long.parseLong(words.next()),
                        Optional.of(words.next())
                                .filter(word -> !word.equals(NO_PATTERN))
                                .map(Pattern::valueOf)));
            }
            return Optional.of(new GameSummary(ending, times, List.copyOf(habits)));
        } catch (IllegalArgumentException | NoSuchElementException damaged) {
            return Optional.empty();
        }
    }
}
