package minesweeper.share.page;

import java.util.stream.Stream;

/** Keeps text from being read as markup. */
final class Html {
    private Html() {}

    /** Returns text for an element, or for an attribute in double quotes. */
    static String text(String plain) {
        return plain.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Fills each {@code %s} of some markup with text. */
    static String filled(String markup, String... texts) {
        return markup.formatted(Stream.of(texts).map(Html::text).toArray());
    }
}
