package minesweeper.store.tabs;

import static minesweeper.store.Games.contents;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Rules;
import minesweeper.store.Games;
import minesweeper.store.StoreException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TabStoreTest {
    private static final List<Input> INPUTS = Games.clicks(500, 0, 2, 4);

    @TempDir
    Path folder;

    private static SavedTab tab(long gameKey, int inputs) {
        Minefield mines = inputs < 2 ? null : Games.FIELD;
        return new SavedTab(
                "a",
                gameKey,
                Games.FIELD.size(),
                Rules.CLASSIC,
                16,
                mines,
                INPUTS.subList(0, inputs),
                100L * inputs,
                Map.of("名字", "R&D " + inputs / 3));
    }

    private Path file() {
        return folder.resolve("tabs/a.tab");
    }

    private Optional<SavedTab> afterRestart() throws StoreException {
        return new TabStore(folder).load("a");
    }

    @Test
    void eachSaveOfTheSameGameOnlyAppends() throws Exception {
        TabStore tabs = new TabStore(folder);
        String before = "";
        for (int inputs = 0; inputs <= INPUTS.size(); inputs++) {
            tabs.save(tab(1, inputs));
            assertEquals(Optional.of(tab(1, inputs)), afterRestart());
            String now = contents(folder.resolve("tabs")).get("a.tab");
            assertTrue(now.startsWith(before));
            before = now;
        }
    }

    @Test
    void anotherGameReplacesTheJournal() throws Exception {
        TabStore tabs = new TabStore(folder);
        tabs.save(tab(1, 2));
        tabs.save(tab(2, 4));
        assertEquals(Optional.of(tab(2, 4)), afterRestart());
    }

    @Test
    void aWastefulJournalIsWrittenAfresh() throws Exception {
        TabStore tabs = new TabStore(folder);
        for (int i = 0; i < 50; i++) {
            tabs.save(new SavedTab(
                    "a",
                    1,
                    BoardSize.EXPERT,
                    Rules.CLASSIC,
                    16,
                    null,
                    List.of(),
                    i,
                    Map.of("note", "x".repeat(10_000) + i)));
        }
        assertTrue(Files.size(file()) < 100_000);
        assertEquals(49, afterRestart().orElseThrow().clockMs());
    }

    @Test
    void aTornTailIsIgnoredWhereverItEnds() throws Exception {
        TabStore tabs = new TabStore(folder);
        tabs.save(tab(1, 2));
        int whole = (int) Files.size(file());
        tabs.save(tab(1, 4));
        byte[] bytes = Files.readAllBytes(file());
        for (int length = whole; length < bytes.length; length++) {
            Files.write(file(), Arrays.copyOf(bytes, length));
            assertEquals(Optional.of(tab(1, 2)), afterRestart());
        }
        new TabStore(folder).save(tab(1, 6));
        assertEquals(Optional.of(tab(1, 6)), afterRestart());
    }

    @Test
    void damageAnywhereSetsTheFileAsideWithANotice() throws Exception {
        TabStore tabs = new TabStore(folder);
        tabs.save(tab(1, 2));
        tabs.save(tab(1, 4));
        byte[] bytes = Files.readAllBytes(file());
        for (int i = 0; i < bytes.length; i++) {
            byte[] damaged = bytes.clone();
            // A version that grew would be a newer one.
            damaged[i == 5 || i == 6 || i == 7 ? 4 : i] ^= (byte) 0x80;
            Files.write(file(), damaged);
            assertEquals(Optional.empty(), tabs.load("a"));
            assertEquals(1, tabs.takeNotices().size());
            assertArrayEquals(damaged, Files.readAllBytes(folder.resolve("tabs/a.tab.damaged-" + (i + 1))));
        }
        assertEquals(List.of(), tabs.ids());
    }

    @Test
    void aNewerFileIsNeitherReadNorWrittenNorDeleted() throws Exception {
        new TabStore(folder).save(tab(1, 2));
        byte[] newer = Files.readAllBytes(file());
        newer[7] = 99;
        Files.write(file(), newer);
        TabStore tabs = new TabStore(folder);
        assertEquals(
                StoreException.Reason.NEWER_VERSION,
                assertThrows(StoreException.class, () -> tabs.load("a")).reason());
        assertThrows(StoreException.class, () -> tabs.save(tab(1, 4)));
        assertThrows(StoreException.class, () -> tabs.delete("a"));
        assertArrayEquals(newer, Files.readAllBytes(file()));
    }

    @Test
    void aFileThatVanishedIsWrittenWholeAgain() throws Exception {
        TabStore tabs = new TabStore(folder);
        tabs.save(tab(1, 2));
        Files.delete(file());
        tabs.save(tab(1, 4));
        assertEquals(Optional.of(tab(1, 4)), afterRestart());
    }

    @Test
    void aDeletedTabIsNotListed() throws Exception {
        TabStore tabs = new TabStore(folder);
        tabs.save(tab(1, 2));
        assertEquals(List.of("a"), tabs.ids());
        tabs.delete("a");
        assertEquals(List.of(), tabs.ids());
    }
}
