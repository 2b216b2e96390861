package minesweeper.ui.learning.journey;

import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.Flourish;
import minesweeper.ui.board.sound.Sound;
import minesweeper.ui.board.sound.Speaker;
import minesweeper.ui.services.settings.Settings;

/** The sounds and the confetti of a real game, as far as the player has them on. */
final class Cheer {
    private final Settings settings;
    private final Flourish flourish;

    Cheer(BoardPanel panel, Settings settings) {
        this.settings = settings;
        flourish = new Flourish(panel.cells());
    }

    void play(Sound sound) {
        if (settings.isOn(Settings.SOUNDS)) {
            Speaker.SYSTEM.play(sound);
        }
    }

    void won(int lastCell) {
        play(Sound.WIN);
        if (settings.isOn(Settings.ANIMATIONS)) {
            flourish.start(true, lastCell);
        }
    }
}
