package minesweeper.cli.options;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.TextTable;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.deal.BbbvRange;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.text.Texts;
import minesweeper.engine.text.TypedNumber;
import minesweeper.formulas.Formula;
import minesweeper.solver.Start;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drills;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, and refuses a bad one with what would have been right. */
public final class OptionValues {
    private static final Texts TEXTS = Texts.of(OptionValues.class);
    private static final int MAX_COUNT = 1_000_000_000;
    private static final int SMALLEST_CELL = 12;
    private static final int LARGEST_CELL = 128;

    /** A column and a row, which may yet lie off the board. */
    public record Place(int x, int y) {}

    /** A number of mines, which may yet be too many for the board. */
    public record MineCount(int mines) {}

    /** The side of a cell in pixels, or 0 to fit the board to its tab. */
    public record CellSide(int pixels) {
        @Override
        public String toString() {
            return String.valueOf(pixels);
        }
    }

    /** No-guess dealing, of one grade or of any. */
    record AskedGrade(Dealing dealing) {
        @Override
        public String toString() {
            Grade grade = dealing.grade();
            return grade == null ? "any" : grade.id();
        }
    }

    private OptionValues() {}

    /** Teaches a model our types. Every {@code int} is a count of at least one. */
    public static CommandLine register(CommandLine model) {
        return model.registerConverter(BoardSize.class, explaining(OptionValues::level))
                .registerConverter(BbbvRange.class, explaining(BbbvRange::parse))
                .registerConverter(Formula.class, explaining(OptionValues::formula))
                .registerConverter(CellSide.class, OptionValues::cellSide)
                .registerConverter(MineCount.class, OptionValues::mineCount)
                .registerConverter(Dealing.class, OptionValues::dealing)
                .registerConverter(AskedGrade.class, OptionValues::grade)
                .registerConverter(Guesses.class, text -> oneOf(text, List.of(Guesses.values())))
                .registerConverter(Start.class, text -> oneOf(text, List.of(Start.values())))
                .registerConverter(Pattern.class, OptionValues::pattern)
                .registerConverter(Place.class, OptionValues::place)
                .registerConverter(LocalDate.class, OptionValues::day)
                .registerConverter(Charset.class, OptionValues::charset)
                .registerConverter(Long.class, OptionValues::wholeNumber)
                .registerConverter(long.class, OptionValues::wholeNumber)
                .registerConverter(int.class, OptionValues::count);
    }

    /** For a reader whose refusals are already in the user's words. */
    private static <T> ITypeConverter<T> explaining(Function<String, T> reader) {
        return text -> {
            try {
                return reader.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    private static BoardSize level(String text) {
        Optional<Shape> alone = Shapes.called(text.strip().replaceAll(":$", ""));
        if (alone.isPresent()) {
            throw refusal("shapeNeedsLevel", alone.get().id());
        }
        return BoardSize.parse(text);
    }

    private static Formula formula(String text) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2) {
            throw refusal("notAFormula", text);
        }
        try {
            return Formula.parse(parts[0], parts[1]);
        } catch (IllegalArgumentException e) {
            throw refusal("badValue", TextTable.printable(text), e.getMessage());
        }
    }

    private static CellSide cellSide(String text) {
        if (text.strip().equalsIgnoreCase("fit")) {
            return new CellSide(0);
        }
        return new CellSide(TypedNumber.within(text, SMALLEST_CELL, LARGEST_CELL)
                .orElseThrow(() -> refusal("notACellSide", text, SMALLEST_CELL, LARGEST_CELL)));
    }

    private static MineCount mineCount(String text) {
        int most = BoardSize.MAX_SIDE * BoardSize.MAX_SIDE - 1;
        return new MineCount(TypedNumber.within(text, 0, most).orElseThrow(() -> refusal("notInRange", text, 0, most)));
    }

    private static Dealing dealing(String text) {
        return oneOf(text, List.of(Dealing.SAFE, Dealing.OPENING, Dealing.NO_GUESS));
    }

    private static AskedGrade grade(String text) {
        Stream<Dealing> dealings =
                Stream.concat(Stream.of(Grade.values()).map(Dealing::graded), Stream.of(Dealing.NO_GUESS));
        return oneOf(text, dealings.map(AskedGrade::new).toList());
    }

    private static Pattern pattern(String text) {
        return Drills.named(
                        oneOf(text, Drills.PATTERNS.stream().map(Pattern::id).toList()))
                .orElseThrow();
    }

    private static <T> T oneOf(String text, List<T> choices) {
        List<String> names = choices.stream()
                .map(choice -> String.valueOf(choice).toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(text.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw refusal("notOneOf", text, String.join(", ", names));
        }
        return choices.get(index);
    }

    private static Place place(String text) {
        String[] parts = text.split("[,，]", -1);
        OptionalInt x = TypedNumber.parse(parts[0]);
        OptionalInt y = TypedNumber.parse(parts[parts.length - 1]);
        if (parts.length != 2 || x.isEmpty() || y.isEmpty()) {
            throw refusal("notACell", text);
        }
        return new Place(x.getAsInt(), y.getAsInt());
    }

    private static LocalDate day(String text) {
        try {
            return text.strip().equalsIgnoreCase("today") ? LocalDate.now() : LocalDate.parse(text.strip());
        } catch (DateTimeParseException e) {
            throw refusal("notADay", text);
        }
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw refusal("notACharset", name);
        }
    }

    private static Long wholeNumber(String text) {
        try {
            return Long.valueOf(text.strip());
        } catch (NumberFormatException e) {
            throw refusal("notInRange", text, Long.MIN_VALUE, Long.MAX_VALUE);
        }
    }

    private static Integer count(String text) {
        return TypedNumber.within(text, 1, MAX_COUNT).orElseThrow(() -> refusal("notInRange", text, 1, MAX_COUNT));
    }

    /** Not a converter, since a bad name among several files must not stop the others. */
    public static Path path(String name) throws Failure {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new Failure(TEXTS.get(File.separatorChar == '\\' ? "badWindowsFileName" : "badFileName", name));
        }
    }

    private static TypeConversionException refusal(String key, Object... arguments) {
        return new TypeConversionException(TEXTS.get(key, arguments));
    }
}
