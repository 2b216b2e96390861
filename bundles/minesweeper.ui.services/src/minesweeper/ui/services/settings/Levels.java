package minesweeper.ui.services.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import org.eclipse.jface.preference.IPreferenceStore;

/** The levels in the preferences: the three standard ones, and then the player's own in the player's order. */
public final class Levels {
    private static final String LEVELS = "levels";
    private static final String LAST_LEVEL = "lastLevel";
    private static final String CUSTOM_LEVEL = "customLevel";

    private static final NamedLevel EVIL =
            NamedLevel.of(new BoardSize(30, 20, 130)).withDealing(Dealing.graded(Grade.EVIL));

    /** A line in every list that was saved with {@link #EVIL} on offer. If such a list lacks it, the player removed it. */
    private static final String EVIL_OFFERED = "evil-offered";

    private record Decoded(String text, List<NamedLevel> levels) {}

    private final IPreferenceStore store;

    /** Every level's title asks for the list. */
    private volatile Decoded decoded;

    public Levels(Settings settings) {
        store = settings.store();
        List<NamedLevel> defaults = defaults();
        decoded = new Decoded(encode(defaults), defaults);
        store.setDefault(LEVELS, decoded.text);
    }

    public static List<NamedLevel> defaults() {
        Stream<BoardSize> starters = Stream.of(
                new BoardSize(8, 8, 10),
                new BoardSize(10, 10, 12),
                new BoardSize(10, 10, 24),
                new BoardSize(10, 10, 36));
        return Stream.concat(
                        Stream.concat(NamedLevel.STANDARD.stream(), starters).map(NamedLevel::of), Stream.of(EVIL))
                .toList();
    }

    public List<NamedLevel> all() {
        String text = store.getString(LEVELS);
        Decoded known = decoded;
        if (!known.text.equals(text)) {
            known = new Decoded(text, decode(text));
            decoded = known;
        }
        return known.levels;
    }

    private static List<NamedLevel> decode(String text) {
        List<String> lines = text.lines().toList();
        List<NamedLevel> stored = new ArrayList<>();
        lines.forEach(line -> NamedLevel.decode(line).ifPresent(stored::add));
        if (!lines.contains(EVIL_OFFERED) && stored.stream().noneMatch(EVIL::isSameAs)) {
            stored.add(EVIL);
        }
        Stream<NamedLevel> standard = NamedLevel.STANDARD.stream()
                .map(NamedLevel::of)
                .map(level ->
                        stored.stream().filter(level::isSameAs).findFirst().orElse(level));
        return Stream.concat(standard, stored.stream().filter(level -> !level.isStandard()))
                .toList();
    }

    public void save(List<NamedLevel> levels) {
        store.setValue(LEVELS, encode(levels));
    }

    /** Returns the first level of a size that does not go by a grade, or a nameless one if there is none. */
    public NamedLevel of(BoardSize size) {
        return all().stream()
                .filter(level ->
                        level.size().equals(size) && level.gradeInLabel().isEmpty())
                .findFirst()
                .orElse(NamedLevel.of(size));
    }

    public LevelChoice choiceOf(BoardSize size) {
        return LevelChoice.listed(of(size));
    }

    /** Returns a chosen level as it stands now. */
    public NamedLevel current(LevelChoice choice) {
        return choice.among(all());
    }

    /** Returns the level last played. */
    public LevelChoice last() {
        return LevelChoice.decode(store.getString(LAST_LEVEL)).orElseGet(() -> choiceOf(BoardSize.BEGINNER));
    }

    /** Tells whether any game has been begun. */
    public boolean hasLast() {
        return store.contains(LAST_LEVEL);
    }

    public void setLast(LevelChoice choice) {
        store.setValue(LAST_LEVEL, choice.encode());
    }

    /** Returns what was last entered in the Custom dialog. */
    public Optional<NamedLevel> custom() {
        return NamedLevel.decode(store.getString(CUSTOM_LEVEL));
    }

    public void setCustom(NamedLevel level) {
        store.setValue(CUSTOM_LEVEL, level.encode());
    }

    private static String encode(List<NamedLevel> levels) {
        return Stream.concat(Stream.of(EVIL_OFFERED), levels.stream().map(NamedLevel::encode))
                .collect(Collectors.joining("\n"));
    }
}
