package minesweeper.preferences;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.backup.Backup;
import minesweeper.store.database.GameStore;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.progress.OldProgressPreferences;

/**
 * A restore of all that a backup holds. Games, progress, levels and formulas are merged, and nothing is rolled back.
 *
 * @param games what was done in the store
 * @param offered the backup's preferences, or none if they cannot be read or the restore was cancelled
 * @param earlierPreferences a backup of the preferences that are replaced, if any are
 */
public record Restoration(
        Backup.Restored games, Optional<Map<String, String>> offered, Reach reach, Optional<Path> earlierPreferences) {
    /** How far the backup's name and other preferences apply. */
    public enum Reach {
        NONE,
        /** In an empty data folder, where nothing else has been chosen yet. */
        UNCHOSEN,
        ALL
    }

    /** Merges the store's part. The caller then changes the preferences by {@link #applyTo}. */
    public static Restoration run(
            GameStore store, Path file, Map<String, String> current, boolean replacePreferences, TaskProgress progress)
            throws StoreException {
        List<ProgressRecord> ownProgress = OldProgressPreferences.toRecords(current);
        boolean empty = store.isEmpty() && ownProgress.isEmpty();
        Reach reach = replacePreferences ? Reach.ALL : empty ? Reach.UNCHOSEN : Reach.NONE;
        Backup.Restored games = Backup.restore(store, file, progress);
        Optional<Map<String, String>> offered = games.settings().filter(any -> !games.cancelled());
        store.addProgress(ownProgress);
        store.addProgress(OldProgressPreferences.toRecords(offered.orElse(Map.of())));
        Restoration done = new Restoration(games, offered, reach, Optional.empty());
        boolean replacesAny = reach == Reach.ALL
                && !done.applyTo(current)
                        .entrySet()
                        .containsAll(withoutProgress(current).entrySet());
        return replacesAny
                ? new Restoration(games, offered, reach, Optional.of(Backup.keepSettings(store, current)))
                : done;
    }

    /** Returns what the player's preferences become. */
    public Map<String, String> applyTo(Map<String, String> current) {
        if (offered.isEmpty()) {
            return withoutProgress(current);
        }
        Map<String, String> first = reach == Reach.ALL ? offered.get() : current;
        Map<String, String> second = reach == Reach.ALL ? current : offered.get();
        Map<String, String> result = new HashMap<>(reach == Reach.UNCHOSEN ? second : Map.of());
        result.putAll(first);
        if (second.containsKey(LevelList.KEY)) {
            String levels = second.get(LevelList.KEY);
            result.put(LevelList.KEY, LevelList.merge(first.getOrDefault(LevelList.KEY, levels), levels));
        }
        if (second.containsKey(FormulaList.KEY)) {
            result.put(
                    FormulaList.KEY,
                    FormulaList.merge(first.getOrDefault(FormulaList.KEY, ""), second.get(FormulaList.KEY)));
        }
        return withoutProgress(result);
    }

    private static Map<String, String> withoutProgress(Map<String, String> preferences) {
        Map<String, String> rest = new HashMap<>(preferences);
        rest.keySet().removeAll(OldProgressPreferences.KEYS);
        return rest;
    }

    /** Returns what happened, as lines for the player. Any losses are in {@link Backup.Restored#read}. */
    public String describe() {
        Texts texts = Texts.of(Restoration.class);
        StringJoiner lines = new StringJoiner("\n");
        lines.add(texts.get("gamesAdded", games.added() + games.mended()));
        lines.add(texts.get("gamesKnown", games.alreadyThere()));
        if (!games.cancelled()) {
            lines.add(texts.get(offered.isPresent() ? "allMerged" : "progressMerged"));
        }
        if (offered.isPresent()) {
            lines.add(texts.get(reach == Reach.NONE ? "preferencesKept" : "preferencesApplied"));
        }
        earlierPreferences.ifPresent(file -> lines.add(texts.get("earlierPreferences", file)));
        return lines.toString();
    }
}
