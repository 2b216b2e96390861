package minesweeper.ui.learning.trainer;

import minesweeper.engine.text.Texts;
import minesweeper.ui.learning.exercise.SingleTabInput;

/** Names the trainer's tab. */
public final class TrainerInput extends SingleTabInput {
    private static final Texts TEXTS = Texts.of(TrainerInput.class);

    public TrainerInput() {
        super("minesweeper.editor.trainerInput", TEXTS.get("trainer"));
    }
}
