package minesweeper.preferences;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import minesweeper.engine.BoardSize;
import minesweeper.session.levels.NamedLevel;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.backup.Backup;
import minesweeper.store.database.GameStore;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.progress.LearningProgress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestorationTest {
    private static final NamedLevel MINE = new NamedLevel("Mine", new BoardSize(7, 7, 7), 50, null);
    private static final NamedLevel THEIRS = new NamedLevel("Theirs", new BoardSize(8, 7, 7), 50, null);

    @TempDir
    Path folder;

    private GameStore store;

    @BeforeEach
    void open() throws StoreException {
        store = GameStore.open(folder.resolve("here"));
    }

    @AfterEach
    void close() {
        store.close();
    }

    private Map<String, String> restore(Map<String, String> mine, Map<String, String> theirs, boolean replace)
            throws StoreException {
        Path file = folder.resolve("backup.zip");
        try (GameStore other = GameStore.open(folder.resolve("there"))) {
            Backup.write(other, theirs, file, TaskProgress.NONE);
        }
        return Restoration.run(store, file, mine, replace, TaskProgress.NONE).applyTo(mine);
    }

    private void beginToPlay() throws StoreException {
        store.addProgress(List.of(new ProgressRecord("any", 1, "thing")));
    }

    private static String standardAnd(NamedLevel... levels) {
        return LevelList.encode(LevelList.decode(LevelList.encode(List.of(levels))));
    }

    @Test
    void anEmptyFolderTakesWhatItHasNotChosenItself() throws StoreException {
        assertEquals(
                Map.of("player", "Bob", "language", "zh"),
                restore(Map.of("language", "zh"), Map.of("player", "Bob", "language", "en"), false));
    }

    @Test
    void aFolderInUseKeepsItsNameAndPreferences() throws StoreException {
        beginToPlay();
        assertEquals(
                Map.of("player", "Ann"),
                restore(Map.of("player", "Ann"), Map.of("player", "Bob", "skin", "modern"), false));
    }

    @Test
    void someoneWhoHasOnlyTrainedLosesNothingToABackupWithoutProgress() throws StoreException {
        assertEquals(
                Map.of(), restore(Map.of("trainer.log", "rating 900 40;sprint 7"), Map.of("player", "Bob"), false));

        assertEquals(
                new LearningProgress(List.of(), 900, 7, 0),
                LearningProgress.of(store.progress(LearningProgress.KINDS)));
    }

    @Test
    void onRequestThePreferencesAreReplacedAndTheEarlierOnesCanBeRestored() throws StoreException {
        Map<String, String> mine = Map.of("player", "Ann", "sounds", "true");
        Map<String, String> replaced = restore(mine, Map.of("player", "Bob"), true);
        assertEquals(Map.of("player", "Bob"), replaced);
        Path kept = folder.resolve("here/settings-1.zip");
        assertEquals(
                mine,
                Restoration.run(store, kept, replaced, true, TaskProgress.NONE).applyTo(replaced));
    }

    @Test
    void levelsAreMergedAndNeitherAnEditNorARemovedPresetComesBack() throws StoreException {
        beginToPlay();
        NamedLevel older = new NamedLevel("Mine", MINE.size(), 20, null);
        Map<String, String> mine = Map.of(LevelList.KEY, standardAnd(MINE));
        Map<String, String> theirs = Map.of(LevelList.KEY, standardAnd(LevelList.PRESETS.get(3), older, THEIRS));
        assertEquals(standardAnd(MINE, THEIRS), restore(mine, theirs, false).get(LevelList.KEY));
        assertEquals(theirs, restore(Map.of(), theirs, false));
        assertEquals(
                standardAnd(THEIRS, MINE),
                restore(mine, Map.of(LevelList.KEY, standardAnd(THEIRS)), true).get(LevelList.KEY));
    }

    @Test
    void formulasAreMergedOnceAndAClashLosesNeither() throws StoreException {
        Map<String, String> mine = Map.of(FormulaList.KEY, "=1\tratio\tbbbv/zini\n=2\tpace\tclicks\n=3\tedited\t2");
        Map<String, String> theirs = Map.of(
                FormulaList.KEY, "=9\tratio\tzini/bbbv\n=2\tother\tpath\n=3\tedited\t1\n=8\tpace\tclicks\n=1\tpace\t7");
        Map<String, String> merged = restore(mine, theirs, false);
        List<FormulaList.Entry> formulas = FormulaList.decode(merged.get(FormulaList.KEY));
        assertEquals(
                List.of(
                        "ratio=bbbv/zini",
                        "pace=clicks",
                        "edited=2",
                        "ratio (2)=zini/bbbv",
                        "other=path",
                        "pace (2)=7"),
                formulas.stream()
                        .map(entry -> entry.name() + "=" + entry.expression())
                        .toList());
        assertEquals(6, formulas.stream().map(FormulaList.Entry::id).distinct().count());
        assertEquals(merged, restore(merged, theirs, false));
    }

    @Test
    void aListOfLevelsOpensWhateverElseIsInIt() {
        assertEquals(
                LevelList.decode(standardAnd(MINE)), LevelList.decode("evil-offered\r\n" + MINE.encode() + "\r\n\r\n"));
    }

    @Test
    void aLevelWhoseNameIsTakenGetsANumberOnce() throws StoreException {
        NamedLevel namesake = new NamedLevel("Mine", THEIRS.size(), 50, null);
        Map<String, String> theirs = Map.of(LevelList.KEY, standardAnd(namesake));
        Map<String, String> merged = restore(Map.of(LevelList.KEY, standardAnd(MINE)), theirs, false);
        assertEquals(standardAnd(MINE, new NamedLevel("Mine (2)", THEIRS.size(), 50, null)), merged.get(LevelList.KEY));
        assertEquals(merged, restore(merged, theirs, false));
    }
}
