package minesweeper.ui.analysis.learn;

/** Names the trainer's tab. */
public final class TrainerInput extends SoleInput {
    public TrainerInput() {
        super("minesweeper.editor.trainerInput", Messages.trainer);
    }
}
