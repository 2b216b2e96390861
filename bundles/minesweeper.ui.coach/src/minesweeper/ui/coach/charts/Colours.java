package minesweeper.ui.coach.charts;

import minesweeper.coach.time.Part;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.graphics.Color;

/** The colours of the parts: cool for the hand, warm for the eye, and grey for waste. They suit light and dark. */
public final class Colours {
    static final int BLUE = 0x2F6FE4;
    static final int SLATE = 0x8A94A6;
    static final int AMBER = 0xF0B429;
    static final int RED = 0xD9383F;

    private Colours() {}

    public static Color of(Part part) {
        return Pens.color(
                switch (part) {
                    case CLEARING -> BLUE;
                    case FLAGGING -> 0x6CC3F0;
                    case WASTED -> SLATE;
                    case PAUSES -> AMBER;
                    case JUMPS -> 0xE2622B;
                    case HUNTING -> 0x9B4FC0;
                });
    }
}
