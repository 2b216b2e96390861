package minesweeper.formats.files;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;
import minesweeper.formats.FileFormat;
import minesweeper.formats.replays.rmv.RmvReader;

/**
 * Viennasweeper's secret token, which lets its holder send games to a tournament in the player's name. It is blanked
 * with as many spaces, so every length in the file stays true.
 */
public final class TournamentToken {
    /** The form of the real tokens. Version 3.0 has one as the nickname, and converters copy it into other formats. */
    private static final Pattern USUAL = Pattern.compile("(\\d{1,4}_\\d{1,6}_\\p{XDigit}{32})");

    private static final Pattern RAWVF_LINE = Pattern.compile("(?im)^Token[ \\t]*:[ \\t]*([^\\r\\n]+)");

    private TournamentToken() {}

    public static boolean isIn(byte[] file, FileFormat format) {
        return !Arrays.equals(file, blanked(file, format));
    }

    /** Returns a copy of a replay file, which differs only where a token was. */
    public static byte[] blanked(byte[] file, FileFormat format) {
        byte[] copy = file.clone();
        if (format == FileFormat.RMV) {
            RmvReader.findToken(file)
                    .ifPresent(token -> blank(copy, token.position(), token.position() + token.remaining()));
        }
        if (format == FileFormat.RAWVF) {
            blankAll(copy, RAWVF_LINE);
        }
        blankAll(copy, USUAL);
        return copy;
    }

    private static void blankAll(byte[] file, Pattern token) {
        token.matcher(new String(file, StandardCharsets.ISO_8859_1))
                .results()
                .forEach(found -> blank(file, found.start(1), found.end(1)));
    }

    private static void blank(byte[] file, int from, int to) {
        Arrays.fill(file, from, to, (byte) ' ');
    }
}
