package minesweeper.formats.boards;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.formats.FormatException;
import minesweeper.formats.parsing.GridText;
import minesweeper.formats.parsing.Line;
import minesweeper.formats.parsing.MineLists;

/** Tells our header, {@code SHAPE:WIDTHxHEIGHT/MINES}, from a title, and from a line that was meant to be one. */
final class Headers {
    private static final String SIZE = "[-+]?\\d++\\s*+[xX×]\\s*+[-+]?\\d++\\s*+/\\s*+[-+]?\\d++";
    private static final String WORD = "(\\p{L}[\\p{L}\\d_-]*+)";
    private static final Pattern HEADER = Pattern.compile("\"?(?:" + WORD + "\\s*+:\\s*+)?" + SIZE + "\"?");
    private static final Pattern ANY_SHAPE = Pattern.compile(
            "(?i)[^\\p{L}\\d]*+(?:" + WORD + "\\s*+:\\s*+" + SIZE + "|shape\\s*+[:=]\\s*+" + WORD + ")[^\\p{L}\\d]*+");
    private static final Pattern WORD_BEFORE_LEVEL = Pattern.compile(
            "(?i)(?<![a-z])([a-z]++)[^a-z\\d]*+(?=\\d++\\s*+[x×]\\s*+\\d|beginner|intermediate|expert)");

    private Headers() {}

    /** Any word but a shape makes it a title, until {@link #refuseLostShape} sees that no header follows. */
    static boolean isHeader(String line) {
        Matcher header = HEADER.matcher(line);
        return header.matches()
                && (header.start(1) < 0 || shape(header.group(1)).isPresent());
    }

    /** Refuses a line that names a shape and is no header, since the rows under it would be taken for squares. */
    static void refuseLostShape(Line line) throws FormatException {
        try {
            if (shapesIn(line.text()).stream().anyMatch(shape -> shape != Shapes.SQUARE)) {
                throw FormatException.of("badShapeHeader", GridText.excerpt(line.text()));
            }
        } catch (FormatException e) {
            throw e.atLine(line.number());
        }
    }

    private static List<Shape> shapesIn(String line) throws FormatException {
        Matcher any = ANY_SHAPE.matcher(line);
        if (any.matches()) {
            return List.of(MineLists.shape(any.group(any.start(1) < 0 ? 2 : 1)));
        }
        return WORD_BEFORE_LEVEL
                .matcher(line)
                .results()
                .flatMap(found -> shape(found.group(1)).stream())
                .toList();
    }

    private static Optional<Shape> shape(String word) {
        return Shapes.find(word.toLowerCase(Locale.ROOT));
    }
}
