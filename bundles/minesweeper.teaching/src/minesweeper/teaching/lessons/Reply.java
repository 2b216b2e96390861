package minesweeper.teaching.lessons;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;

/**
 * What the lesson says, and what it points at.
 *
 * @param framed the numbers to frame
 * @param layout is shown in place of the position, until the player tries again
 */
public record Reply(Kind kind, Wording wording, List<Integer> framed, Optional<Counterexample> layout) {
    private static final Texts TEXTS = Texts.of(Reply.class);

    public enum Kind {
        /** The exercise goes on. */
        REMARK,
        /** The player has to try again. */
        WRONG,
        SOLVED
    }

    /** Words, given a name for each cell that they mention. */
    public interface Wording {
        String with(IntFunction<String> names);
    }

    /** Makes a reply whose text takes the names of some cells, and after them some figures. */
    static Reply of(Kind kind, String key, List<Integer> cells, Object... figures) {
        Wording wording = names -> TEXTS.get(
                key,
                Stream.concat(cells.stream().map(names::apply), Arrays.stream(figures))
                        .toArray());
        return new Reply(kind, wording, List.of(), Optional.empty());
    }

    Reply framing(List<Integer> numbers) {
        return new Reply(kind, wording, numbers, layout);
    }

    Reply showing(Counterexample counterexample) {
        return new Reply(kind, wording, framed, Optional.of(counterexample));
    }
}
