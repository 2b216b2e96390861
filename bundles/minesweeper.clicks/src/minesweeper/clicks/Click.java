package minesweeper.clicks;

import java.util.Locale;
import minesweeper.engine.play.InputKind;

/** One action on a cell. */
public record Click(Kind kind, int cell) {
    public enum Kind {
        LEFT(InputKind.LEFT_DOWN, InputKind.LEFT_UP),
        RIGHT(InputKind.RIGHT_DOWN, InputKind.RIGHT_UP),
        CHORD(InputKind.MIDDLE_DOWN, InputKind.MIDDLE_UP);

        final InputKind press;
        final InputKind release;

        Kind(InputKind press, InputKind release) {
            this.press = press;
            this.release = release;
        }

        /** Returns the name for programs. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
