package minesweeper.launcher;

import minesweeper.engine.text.Texts;

/** The launcher's texts. */
final class Messages {
    private static final Texts TEXTS = new Texts(Messages.class);

    private Messages() {}

    static String get(String key, Object... arguments) {
        return TEXTS.get(key, arguments);
    }
}
