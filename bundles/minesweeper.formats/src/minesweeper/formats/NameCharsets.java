package minesweeper.formats;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * The charsets of players' names in files that declare none.
 *
 * @param legacy for AVF, MVF and RMV 1
 * @param rawvf for RAWVF, also when it is written
 */
public record NameCharsets(Charset legacy, Charset rawvf) {
    /** The preference is about the old binary formats, and leaves RAWVF in UTF-8. */
    public static NameCharsets preferred(Charset charset) {
        return new NameCharsets(charset, StandardCharsets.UTF_8);
    }

    /** A charset that was given for these very files holds for RAWVF too. */
    public static NameCharsets explicit(Charset charset) {
        return new NameCharsets(charset, charset);
    }
}
