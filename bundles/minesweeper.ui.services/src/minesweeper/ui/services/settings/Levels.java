package minesweeper.ui.services.settings;

import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.preferences.LevelList;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import org.eclipse.jface.preference.IPreferenceStore;

/** The levels in the preferences: the three standard ones, and then the player's own in the player's order. */
public final class Levels {

    private static final String LAST_LEVEL = "lastLevel";
    private static final String CUSTOM_LEVEL = "customLevel";

    private record Decoded(String text, List<NamedLevel> levels) {}

    private final IPreferenceStore store;

    /** Every level's title asks for the list. */
    private volatile Decoded decoded;

    public Levels(Settings settings) {
        store = settings.store();
        decoded = new Decoded(LevelList.encode(LevelList.PRESETS), LevelList.PRESETS);
        store.setDefault(LevelList.KEY, decoded.text);
    }

    public List<NamedLevel> all() {
        String text = store.getString(LevelList.KEY);
        Decoded known = decoded;
        if (!known.text.equals(text)) {
            known = new Decoded(text, LevelList.decode(text));
            decoded = known;
        }
        return known.levels;
    }

    public void save(List<NamedLevel> levels) {
        store.setValue(LevelList.KEY, LevelList.encode(levels));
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

    /** Returns the custom level that was last entered. */
    public Optional<NamedLevel> custom() {
        return NamedLevel.decode(store.getString(CUSTOM_LEVEL));
    }

    public void setCustom(NamedLevel level) {
        store.setValue(CUSTOM_LEVEL, level.encode());
    }
}
