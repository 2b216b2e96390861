package minesweeper.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Tells pictures from the files that {@link GameFiles} reads, without loading what reads them. */
public final class PictureFiles {
    public static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "bmp", "gif");

    private static final Pattern SIGNATURE =
            Pattern.compile("(?s)\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a|BM.{4}\\x00{4}|RIFF.{4}WEBP");
    private static final int SIGNATURE_BYTES = 12;

    private PictureFiles() {}

    /** Goes by the name, or by the first bytes if the name says nothing. A pipe is left unread. */
    public static boolean isPicture(Path file) {
        if (EXTENSIONS.contains(FileFormat.extensionOf(file))) {
            return true;
        }
        if (FileFormat.of(file).isPresent() || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return SIGNATURE
                    .matcher(new String(in.readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1))
                    .lookingAt();
        } catch (IOException e) {
            // Whoever reads it next says why it cannot be read.
            return false;
        }
    }
}
