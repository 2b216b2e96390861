import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes UTF-8 the code page of Java's launchers. Java gets its arguments and finds its own files through the code page,
 * so otherwise it can neither open nor run from a path with letters that the system's language lacks.
 *
 * <p>Usage: {@code java Utf8Executables.java FILE.exe...}
 */
public final class Utf8Executables {
    private static final Pattern MANIFEST = Pattern.compile("(?s)<assembly .*</assembly>");
    private static final String END_OF_SETTINGS = "</asmv3:windowsSettings>";
    private static final String UTF_8 =
            "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";

    /** Where the file says that its PE header is, and where in that a 64-bit program says that its signature is. */
    private static final int HEADER_POINTER = 0x3c;

    private static final int SIGNATURE_POINTER = 168;

    private Utf8Executables() {}

    public static void main(String[] args) throws IOException {
        for (String name : args) {
            Path file = Path.of(name);
            String program = new String(unsigned(Files.readAllBytes(file)), StandardCharsets.ISO_8859_1);
            Matcher manifest = MANIFEST.matcher(program);
            if (!manifest.find()) {
                throw new IOException(name + " has no manifest");
            }
            String changed = program.replace(manifest.group(), withUtf8(manifest.group()));
            Files.writeString(file, changed, StandardCharsets.ISO_8859_1);
        }
    }

    /** Nothing in the file may move, so the room comes from writing each empty element without its end tag. */
    private static String withUtf8(String manifest) throws IOException {
        String changed = manifest.replaceAll("<(\\w+)( [^>]*)></\\1>", "<$1$2/>")
                .replace(END_OF_SETTINGS, UTF_8 + END_OF_SETTINGS);
        if (!changed.contains(UTF_8) || changed.length() > manifest.length()) {
            throw new IOException("There is no place for the code page in this manifest: " + manifest);
        }
        return changed + " ".repeat(manifest.length() - changed.length());
    }

    /** A signature that no longer fits is worse than none. It is the last thing in the file. */
    private static byte[] unsigned(byte[] program) {
        ByteBuffer fields = ByteBuffer.wrap(program).order(ByteOrder.LITTLE_ENDIAN);
        int pointer = fields.getInt(HEADER_POINTER) + SIGNATURE_POINTER;
        int signature = fields.getInt(pointer);
        fields.putLong(pointer, 0);
        return signature == 0 ? program : Arrays.copyOf(program, signature);
    }
}
