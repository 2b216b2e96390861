package minesweeper.formats;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;

/** The kinds of file that can be read. */
public enum FileFormat {
    AVF("avf", "fsvf"),
    RMV("rmv"),
    MVF("mvf"),
    EVF("evf"),
    EVFS("evfs"),
    RAWVF("rawvf"),
    MBF("mbf", "abf"),
    TEXT("txt", "mine", "board", "sav");

    private final List<String> extensions;

    FileFormat(String... extensions) {
        this.extensions = List.of(extensions);
    }

    /** Returns the format that a file's extension names, in any letter case. */
    public static Optional<FileFormat> of(Path file) {
        String extension = extensionOf(file);
        return Arrays.stream(values())
                .filter(format -> format.extensions.contains(extension))
                .findFirst();
    }

    public static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Returns the usual extension, in lower case and without the dot. */
    public String extension() {
        return extensions.get(0);
    }

    public List<String> extensions() {
        return extensions;
    }

    public boolean isReplay() {
        return this != MBF && this != TEXT;
    }

    /** Tells whether a file of this format can say that its board has the given shape. */
    public boolean holds(Shape shape) {
        return shape == Shapes.SQUARE || this == RAWVF || this == TEXT;
    }
}
