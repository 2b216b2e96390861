package minesweeper.store;

import java.nio.file.Path;
import minesweeper.store.database.GameStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an open store in an empty data folder. */
public abstract class WithStore {
    @TempDir
    Path home;

    public GameStore store;

    @BeforeEach
    void openTheStore() throws StoreException {
        store = GameStore.open(home);
    }

    @AfterEach
    void closeTheStore() {
        store.close();
    }
}
