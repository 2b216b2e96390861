package minesweeper.scan;

import minesweeper.engine.text.Texts;

/** A picture that cannot be read. The message is for the player. */
public final class ScanException extends Exception {
    private static final long serialVersionUID = 1L;
    private static final Texts TEXTS = Texts.of(ScanException.class);

    ScanException(String key, Object... arguments) {
        super(TEXTS.get(key, arguments));
    }
}
