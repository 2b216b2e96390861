package minesweeper.formats.replays;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.formats.parsing.MarkedText;

/** A decoded name. One that does not decode is no reason to refuse a game, so it comes with a warning. */
public record PlayerName(String text, List<String> warnings) {
    private static final Texts TEXTS = Texts.of(PlayerName.class);

    public static final PlayerName NONE = new PlayerName("", List.of());

    /** Decodes a name in the charset that the user's settings stand for. */
    public static PlayerName assumed(byte[] bytes, Charset charset) {
        return checked(new String(bytes, charset), "nameInOtherCharset", charset);
    }

    /** Decodes a name in the charset that the file or its format declares. */
    public static PlayerName declared(byte[] bytes, Charset charset) {
        return declared(new String(bytes, charset), charset);
    }

    public static PlayerName declared(String decoded, Charset charset) {
        return checked(decoded, "nameDamaged", charset);
    }

    public static PlayerName utf8(byte[] bytes) {
        return declared(bytes, StandardCharsets.UTF_8);
    }

    private static PlayerName checked(String decoded, String warning, Charset charset) {
        return new PlayerName(
                decoded.trim(),
                MarkedText.isDecoded(decoded) ? List.of() : List.of(TEXTS.get(warning, charset.name())));
    }
}
