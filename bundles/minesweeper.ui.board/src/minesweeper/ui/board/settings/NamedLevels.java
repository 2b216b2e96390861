package minesweeper.ui.board.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;

/** The levels in the preferences: the three standard ones, and then the player's own in the player's order. */
public final class NamedLevels {
    private NamedLevels() {}

    public static List<NamedLevel> defaults() {
        Stream<BoardSize> starters = Stream.of(
                new BoardSize(8, 8, 10),
                new BoardSize(10, 10, 12),
                new BoardSize(10, 10, 24),
                new BoardSize(10, 10, 36));
        return Stream.concat(NamedLevel.STANDARD.stream(), starters)
                .map(NamedLevel::of)
                .toList();
    }

    public static List<NamedLevel> all() {
        List<NamedLevel> stored = Settings.store()
                .getString(Settings.LEVELS)
                .lines()
                .flatMap(line -> NamedLevel.decode(line).stream())
                .toList();
        Stream<NamedLevel> standard = NamedLevel.STANDARD.stream()
                .map(NamedLevel::of)
                .map(level ->
                        stored.stream().filter(level::isSameAs).findFirst().orElse(level));
        return Stream.concat(standard, stored.stream().filter(level -> !level.isStandard()))
                .toList();
    }

    public static void save(List<NamedLevel> levels) {
        Settings.store().setValue(Settings.LEVELS, encode(levels));
    }

    /** Returns the first level of a size, or a nameless one if there is none. */
    public static NamedLevel of(BoardSize size) {
        return all().stream()
                .filter(level -> level.size().equals(size))
                .findFirst()
                .orElse(NamedLevel.of(size));
    }

    /** Returns what the preferences now say of a level, following a renamed one by its size. */
    public static Optional<NamedLevel> find(NamedLevel level) {
        List<NamedLevel> levels = all();
        return levels.stream()
                .filter(level::isSameAs)
                .findFirst()
                .or(() -> levels.stream()
                        .filter(other -> other.size().equals(level.size()))
                        .findFirst());
    }

    /** Returns the level last played. */
    public static LevelChoice last() {
        return LevelChoice.decode(Settings.store().getString(Settings.LAST_LEVEL))
                .orElseGet(() -> LevelChoice.listed(of(BoardSize.BEGINNER)));
    }

    public static void setLast(LevelChoice choice) {
        Settings.store().setValue(Settings.LAST_LEVEL, choice.encode());
    }

    /** Returns what was last entered in the Custom dialog. */
    public static Optional<NamedLevel> custom() {
        return NamedLevel.decode(Settings.store().getString(Settings.CUSTOM_LEVEL));
    }

    public static void setCustom(NamedLevel level) {
        Settings.store().setValue(Settings.CUSTOM_LEVEL, level.encode());
    }

    static String encode(List<NamedLevel> levels) {
        return levels.stream().map(NamedLevel::encode).collect(Collectors.joining("\n"));
    }
}
