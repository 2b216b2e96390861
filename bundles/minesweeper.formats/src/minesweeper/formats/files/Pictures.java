package minesweeper.formats.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;

/** Tells pictures from the files that {@link GameFiles} reads, without loading what reads them. */
public final class Pictures {
    public static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "webp", "bmp", "gif");

    private static final Pattern SIGNATURE =
            Pattern.compile("(?s)\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a|BM.{4}\\x00{4}|RIFF.{4}WEBP");
    private static final int SIGNATURE_BYTES = 12;
    private static final int MAX_MEGABYTES = 200;

    private Pictures() {}

    /** Reads a picture's file. A bitmap of the most pixels that can be scanned is larger than any replay. */
    public static byte[] readBytes(Path file) throws FormatException {
        return Disk.read(file, MAX_MEGABYTES);
    }

    static boolean startsLikeOne(byte[] bytes) {
        return SIGNATURE
                .matcher(new String(bytes, 0, Math.min(bytes.length, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1))
                .lookingAt();
    }

    /** Goes by the name, or by the first bytes if the name says nothing. A pipe is left unread. */
    public static boolean isPicture(Path file) {
        if (EXTENSIONS.contains(FileFormat.extensionOf(file))) {
            return true;
        }
        if (FileFormat.of(file).isPresent() || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return startsLikeOne(in.readNBytes(SIGNATURE_BYTES));
        } catch (IOException e) {
            // Whoever reads it next says why it cannot be read.
            return false;
        }
    }
}
