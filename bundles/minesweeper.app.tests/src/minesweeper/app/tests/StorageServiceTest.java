package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.GameId;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.store.games.StoredGame;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.ui.services.jobs.Jobs;
import minesweeper.ui.services.notices.Notices;
import minesweeper.ui.services.notices.WriteFaults;
import minesweeper.ui.services.storage.Query;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window's way to the database, on a data folder of its own. */
class StorageServiceTest {
    private static final ProgressRecord ANSWER = new ProgressRecord("answer", 1, "right");

    private final Shell window = Workbench.window().getShell();
    private final Notices notices = new Notices();
    private Path folder;
    private WriteFaults faults;
    private Storage storage;

    /** A file stands where the folder should be, so nothing can be written until {@link #makeRoom}. */
    @BeforeEach
    void startBlocked(@TempDir Path parent) throws IOException {
        folder = Files.createFile(parent.resolve("data"));
        faults = new WriteFaults(notices, folder);
        storage = new Storage(folder, new Jobs(notices::show), notices, faults);
    }

    @AfterEach
    void stop() {
        faults.stopRetrying();
        storage.close();
    }

    private void makeRoom() throws IOException {
        Files.delete(folder);
    }

    private static Replay win(String player, long id) {
        List<Input> inputs = List.of(Input.atCell(0, InputKind.KEY_OPEN, 0, 0));
        Recording recording = new Recording(Minefield.of(2, 1, 1), Rules.CLASSIC, Input.CELL_SIZE, inputs);
        return new Replay(recording, Dealing.SAFE, player, Instant.ofEpochSecond(id), false).withId(new GameId(id));
    }

    private <T> T ask(Storage.Work<T> question) throws Exception {
        List<T> answers = new ArrayList<>();
        storage.query(window).run(question, answers::add);
        Tabs.await(1, answers::size);
        return answers.get(0);
    }

    @Test
    void whatCannotBeWrittenWaitsWithANoticeAndIsThenStoredInOrder() throws Exception {
        List<String> stored = new ArrayList<>();
        storage.add(win("Ann", 1), () -> stored.add("Ann"));
        storage.addProgress(List.of(ANSWER), () -> stored.add("answer"));
        storage.add(win("Bob", 2), () -> stored.add("Bob"));
        assertEquals(new Storage.Unwritten(2, true), storage.flush());
        assertTrue(notices.isShowing());

        makeRoom();
        assertEquals(new Storage.Unwritten(0, false), storage.flush());
        Tabs.await(List.of("Ann", "answer", "Bob"), () -> stored);
        assertEquals(
                List.of("Ann", "Bob"),
                ask(store -> store.games(store.ids(Filter.ALL, Order.ID)).stream()
                        .map(StoredGame::player)
                        .toList()));
    }

    @Test
    void aQuerySeesTheProgressThatWasAddedJustBefore() throws Exception {
        makeRoom();
        storage.addProgress(ANSWER);
        assertEquals(List.of(ANSWER), ask(store -> storage.progress(store, List.of(ANSWER.kind()))));
    }

    @Test
    void closingWritesWhatWaits() throws Exception {
        storage.add(win("Ann", 1), () -> {});
        storage.flush();
        makeRoom();
        storage.close();
        try (GameStore store = GameStore.openForReading(folder)) {
            assertEquals(1, store.ids(Filter.ALL, Order.ID).size());
        }
    }

    @Test
    void failedWritesAreTriedAgainInTheOrderInWhichTheyFailed() throws Exception {
        List<Integer> writers = List.of(7, 3, 11, 1, 5);
        List<Integer> tried = new CopyOnWriteArrayList<>();
        for (Integer writer : writers) {
            faults.failed(writer, "No room", () -> {
                faults.succeeded(writer);
                tried.add(writer);
            });
        }
        Tabs.await(writers, () -> tried);
    }

    @Test
    void onlyTheLatestQuestionIsAnswered() throws Exception {
        makeRoom();
        List<String> answers = new ArrayList<>();
        var firstIsDone = new CountDownLatch(1);
        Query query = storage.query(window);
        query.run(
                store -> {
                    firstIsDone.countDown();
                    return "first";
                },
                answers::add);
        firstIsDone.await();
        query.run(store -> "second", answers::add);
        Tabs.await(List.of("second"), () -> answers);
    }
}
