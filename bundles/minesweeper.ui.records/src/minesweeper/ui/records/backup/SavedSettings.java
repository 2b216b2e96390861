package minesweeper.ui.records.backup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Levels;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;

/** The preferences as a backup holds them: those of the game, and the player's own keys. */
final class SavedSettings {
    // Eclipse internal: where the binding service keeps the keys.
    private static final String KEYS_NODE = "org.eclipse.ui.workbench";
    private static final String KEYS = "org.eclipse.ui.commands";

    private final Settings preferences;
    private final Levels named;

    SavedSettings(Services services) {
        preferences = services.settings();
        named = services.levels();
    }

    Map<String, String> take() {
        Map<String, String> settings = new HashMap<>();
        preferences
                .changedKeys()
                .forEach(key -> settings.put(key, preferences.store().getString(key)));
        String keys = InstanceScope.INSTANCE.getNode(KEYS_NODE).get(KEYS, "");
        if (!keys.isEmpty()) {
            settings.put(KEYS, keys);
        }
        return settings;
    }

    /** Replaces the preferences, but keeps the named levels that the backup lacks. */
    void apply(Map<String, String> settings) {
        List<NamedLevel> levels = new ArrayList<>(named.all());
        // The levels that every folder starts with are nobody's work, and the backup may have removed them.
        levels.removeAll(Levels.defaults());
        IPreferenceStore store = preferences.store();
        preferences.changedKeys().stream()
                .filter(key -> !settings.containsKey(key))
                .forEach(store::setToDefault);
        settings.forEach((key, value) -> {
            if (key.equals(KEYS)) {
                InstanceScope.INSTANCE.getNode(KEYS_NODE).put(KEYS, value);
            } else {
                store.setValue(key, value);
            }
        });
        List<NamedLevel> restored = named.all();
        levels.removeIf(level -> restored.stream().anyMatch(level::isSameAs));
        named.save(Stream.concat(restored.stream(), levels.stream()).toList());
    }
}
