package minesweeper.ui.learning.lessons;

import minesweeper.engine.text.Texts;
import minesweeper.ui.learning.exercise.SingleTabInput;

/** Names the tab of the lessons, which comes back at the first lesson not yet done. */
public final class LessonsInput extends SingleTabInput {
    private static final Texts TEXTS = Texts.of(LessonsInput.class);

    public LessonsInput() {
        super("minesweeper.editor.lessonsInput", TEXTS.get("lessons"));
    }
}
