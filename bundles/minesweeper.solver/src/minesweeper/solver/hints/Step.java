package minesweeper.solver.hints;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import minesweeper.engine.text.Texts;

/**
 * One sentence of an {@link Explanation}, and all that is drawn on the board while it stands.
 *
 * @param arguments fill the sentence's slots: a {@link Place} by its name, and anything else as it is
 */
public record Step(Sentence sentence, List<Object> arguments, Map<Integer, Mark> marks) {
    /** Nobody can keep more in mind. */
    public static final int MOST_LETTERS = 3;

    /** Words with slots. */
    public interface Sentence {
        String with(Object... arguments);
    }

    /** A sentence from a bundle's texts. */
    public record Keyed(Texts texts, String key) implements Sentence {
        @Override
        public String with(Object... arguments) {
            return texts.get(key, arguments);
        }
    }

    public Step {
        if (arguments.stream().filter(Place.class::isInstance).count() > MOST_LETTERS) {
            throw new IllegalArgumentException("Too many letters for one step: " + arguments);
        }
    }

    /** Makes a step that marks and names each {@link Place} among the arguments. */
    public static Step of(Texts texts, String key, Object... arguments) {
        return of(new Keyed(texts, key), arguments);
    }

    public static Step of(Sentence sentence, Object... arguments) {
        Step step = new Step(sentence, List.of(arguments), Map.of());
        return step.showing(step.named().toArray(Place[]::new));
    }

    /** Also marks some places, without letters. A cell that has a mark keeps it. */
    public Step showing(Place... places) {
        Map<Integer, Mark> more = new HashMap<>(marks);
        for (Place place : places) {
            place.cells().forEach(cell -> more.putIfAbsent(cell, place.mark()));
        }
        return new Step(sentence, arguments, Map.copyOf(more));
    }

    /** Returns the places that the sentence names. */
    public List<Place> named() {
        return arguments.stream()
                .filter(Place.class::isInstance)
                .map(Place.class::cast)
                .toList();
    }

    /** Returns the cells that have a mark, in ascending order. */
    public List<Integer> marked(Mark mark) {
        return marks.keySet().stream()
                .filter(cell -> marks.get(cell) == mark)
                .sorted()
                .toList();
    }

    Step over(Map<Integer, Mark> background) {
        Map<Integer, Mark> all = new HashMap<>(background);
        all.putAll(marks);
        return new Step(sentence, arguments, Map.copyOf(all));
    }

    String text(Function<List<Integer>, String> names) {
        return sentence.with(arguments.stream()
                .map(argument -> argument instanceof Place place ? names.apply(place.cells()) : argument)
                .toArray());
    }
}
