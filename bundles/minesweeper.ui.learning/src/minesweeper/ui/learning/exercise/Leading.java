package minesweeper.ui.learning.exercise;

import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.draw.Pen;
import org.eclipse.swt.widgets.Button;

/** Makes the button that leads on stand out, in the blue of the one under a finished game. */
public final class Leading {
    private Leading() {}

    public static Button make(Button button) {
        button.setBackground(Look.leading(false));
        button.setForeground(Pen.color(0xFFFFFF));
        return button;
    }

    public static void undo(Button button) {
        button.setBackground(null);
        button.setForeground(null);
    }
}
