package minesweeper.ui.analysis.lessons;

import minesweeper.solver.lessons.Goal;
import minesweeper.ui.services.settings.Settings;

/** Says which buttons make a move, as the player has set them. */
final class Controls {
    private Controls() {}

    /** Returns the sentence for the move that a lesson brings in, or nothing for a move that is known by then. */
    static String forGoal(Goal goal, Settings settings) {
        boolean flagMode = settings.isOn(Settings.FLAG_MODE) && !settings.isOn(Settings.NO_FLAGS);
        boolean swapped = settings.isOn(Settings.SWAP_BUTTONS);
        boolean leftFlags = flagMode != swapped;
        boolean clickChords = leftFlags ? flagMode : settings.isOn(Settings.LEFT_CLICK_CHORDS);
        return switch (goal) {
            case READ -> leftFlags ? Messages.toOpenRight : Messages.toOpen;
            case FLAG -> leftFlags ? Messages.toFlagLeft : Messages.toFlag;
            case CHORD -> clickChords ? Messages.toChordByClick : Messages.toChord;
            default -> "";
        };
    }
}
