package minesweeper.launcher;

import java.nio.charset.Charset;
import java.util.regex.Pattern;

/**
 * On Windows, Java's arguments have a question mark or a look-alike for each letter that the system's code page lacks.
 * So {@code minesweeper.cmd} also puts them in a variable, which Java reads whole.
 */
final class WindowsArguments {
    private WindowsArguments() {}

    static String[] restore(String[] args) {
        String line = System.getenv().getOrDefault("MINESWEEPER_ARGUMENTS", "");
        return line.isEmpty() ? args : restore(args, line, Charset.forName(System.getProperty("sun.jnu.encoding")));
    }

    /** Keeps Java's own arguments if they lost nothing, since it has expanded their wildcards. */
    static String[] restore(String[] args, String line, Charset codePage) {
        return codePage.newEncoder().canEncode(line) ? args : split(line);
    }

    /** No file name holds a quotation mark, so there is no way to escape one. */
    private static String[] split(String line) {
        return Pattern.compile("(?:\"[^\"]*\"?|[^ \t\"])++")
                .matcher(line)
                .results()
                .map(word -> word.group().replace("\"", ""))
                .toArray(String[]::new);
    }
}
