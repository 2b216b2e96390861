package minesweeper.ui.learning.journey;

import minesweeper.engine.text.Texts;
import minesweeper.ui.learning.exercise.SingleTabInput;

/** Names the journey's tab, which comes back at the next stage. Saved layouts know it by the id of the lessons. */
public final class JourneyInput extends SingleTabInput {
    private static final Texts TEXTS = Texts.of(JourneyInput.class);

    public JourneyInput() {
        super("minesweeper.editor.lessonsInput", TEXTS.get("journey"));
    }
}
