package minesweeper.teaching.lessons;

import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Explanation;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Step;

/** What the lesson says, and what it draws. */
public record Reply(Kind kind, Explanation explanation) {
    private static final Texts TEXTS = Texts.of(Reply.class);

    public enum Kind {
        /** The exercise goes on. */
        REMARK,
        /** The player clicked the mine that was to be flagged, with the button that opens. */
        OTHER_BUTTON,
        /** The move was not played. */
        WRONG,
        SOLVED
    }

    /** Makes a reply of one step. */
    static Reply of(Kind kind, String key, Object... arguments) {
        return new Reply(kind, Explanation.of(step(key, arguments)));
    }

    static Step step(String key, Object... arguments) {
        return Step.of(TEXTS, key, arguments);
    }

    Reply framing(List<Integer> numbers) {
        return new Reply(kind, explanation.showing(Mark.NUMBER.on(numbers)));
    }
}
