package minesweeper.solver.hints;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;

/**
 * A reason, as steps to be drawn on the board one at a time. A place keeps its letter from step to step, but shows it
 * only while the sentence names it.
 */
public record Explanation(List<Step> steps) {
    public static final Explanation NONE = new Explanation(List.of());

    /** I and O would be read as numbers. */
    private static final String LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

    public Explanation {
        steps = List.copyOf(steps);
    }

    public static Explanation of(Step... steps) {
        return new Explanation(List.of(steps));
    }

    public Explanation then(Explanation more) {
        return new Explanation(
                Stream.concat(steps.stream(), more.steps.stream()).toList());
    }

    public Explanation then(Step step) {
        return then(of(step));
    }

    /** Marks a place through all the steps, wherever they have no mark of their own. */
    public Explanation showing(Place place) {
        return new Explanation(steps.stream().map(step -> step.showing(place)).toList());
    }

    /** Returns every number that a step looks at, in ascending order. */
    public List<Integer> numbers() {
        return steps.stream()
                .flatMap(step -> step.marked(Mark.NUMBER).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Puts a step in front that only shows where to look, for a player who wants to find the rest alone. */
    public Explanation withNudge() {
        List<Integer> numbers = numbers();
        return numbers.isEmpty()
                ? this
                : of(Narrator.step("look", numbers.size()).showing(Mark.NUMBER.on(numbers)))
                        .then(this);
    }

    /** Returns the sentence of a step, counted from 0, with letters for its places. */
    public String sentence(int index) {
        Map<List<Integer>, String> names = namesUpTo(index);
        return steps.get(index).text(cells -> names.getOrDefault(cells, ""));
    }

    /** Returns the letter on each cell that the sentence of a step names. */
    public Map<Integer, String> letters(int index) {
        Map<List<Integer>, String> names = namesUpTo(index);
        Map<Integer, String> letters = new HashMap<>();
        for (Place place : steps.get(index).named()) {
            place.cells().forEach(cell -> letters.put(cell, names.getOrDefault(place.cells(), "")));
        }
        return letters;
    }

    /** Returns all the sentences with cells named by column and row, for where no board is shown. */
    public String text(BoardSize size) {
        return Words.sentences(steps.stream()
                .map(step -> step.text(cells -> Words.list(cells, cell -> Words.place(size, cell))))
                .toList());
    }

    private Map<List<Integer>, String> namesUpTo(int index) {
        Map<List<Integer>, String> names = new HashMap<>();
        for (Step step : steps.subList(0, index + 1)) {
            if (names.size() + Step.MOST_LETTERS > LETTERS.length()) {
                names.clear();
            }
            for (Place place : step.named()) {
                names.putIfAbsent(place.cells(), String.valueOf(LETTERS.charAt(names.size())));
            }
        }
        return names;
    }
}
