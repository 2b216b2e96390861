package minesweeper.formats;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A decoded name. One that does not decode is no reason to refuse a game, so it comes with a warning. */
record PlayerName(String text, List<String> warnings) {
    static final PlayerName NONE = new PlayerName("", List.of());

    /** Decodes a name in the charset that the user's settings stand for. */
    static PlayerName assumed(byte[] bytes, Charset charset) {
        return checked(new String(bytes, charset), "nameInOtherCharset", charset);
    }

    /** Decodes a name in the charset that the file or its format declares. */
    static PlayerName declared(byte[] bytes, Charset charset) {
        return declared(new String(bytes, charset), charset);
    }

    static PlayerName declared(String decoded, Charset charset) {
        return checked(decoded, "nameDamaged", charset);
    }

    static PlayerName utf8(byte[] bytes) {
        return declared(bytes, StandardCharsets.UTF_8);
    }

    private static PlayerName checked(String decoded, String warning, Charset charset) {
        return new PlayerName(
                decoded.trim(),
                MarkedText.isDecoded(decoded)
                        ? List.of()
                        : List.of(FormatException.TEXTS.get(warning, charset.name())));
    }
}
