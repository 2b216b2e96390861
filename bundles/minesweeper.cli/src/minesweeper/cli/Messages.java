package minesweeper.cli;

import minesweeper.engine.text.Texts;

/** The command line's texts, apart from the help. */
final class Messages {
    private static final Texts TEXTS = new Texts(Messages.class);

    private Messages() {}

    static String get(String key, Object... arguments) {
        return TEXTS.get(key, arguments);
    }
}
