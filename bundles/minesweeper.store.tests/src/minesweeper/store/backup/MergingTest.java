package minesweeper.store.backup;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.GameId;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import minesweeper.formats.FileFormat;
import minesweeper.formats.files.GameFiles;
import minesweeper.store.Games;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.exchange.Exporter;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.store.games.StoredGame;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.ProgressRecord;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;

/** Computers that pass their games and progress to each other, in any order and by any way, end up with the same. */
class MergingTest {
    private static final int COMPUTERS = 3;
    private static final LocalDate DAY = LocalDate.of(2026, 3, 2);

    /** The first is won by any click, so that many games have the very same moves. */
    private static final List<BoardSize> SIZES =
            List.of(new BoardSize(4, 4, 0), new BoardSize(3, 3, 1), new BoardSize(5, 4, 3));

    private final List<GameStore> stores = new ArrayList<>();
    private final List<Path> backups = new ArrayList<>();
    private final List<Path> exports = new ArrayList<>();
    private final Map<Instant, Replay> played = new HashMap<>();
    private final Set<Instant> foreign = new HashSet<>();
    private final Set<ProgressRecord> progress = new HashSet<>();
    private Path folder;
    private Random random;

    @BeforeTry
    void begin() throws Exception {
        Stream.of(stores, backups, exports, foreign, progress).forEach(Collection::clear);
        played.clear();
        folder = Files.createTempDirectory("merging");
        for (int computer = 0; computer < COMPUTERS; computer++) {
            stores.add(GameStore.open(folder.resolve("computer" + computer)));
        }
    }

    @AfterTry
    void end() throws IOException {
        stores.forEach(GameStore::close);
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }

    @Property(tries = 12, seed = "19", shrinking = ShrinkingMode.OFF)
    void anyOrderOfBackupsRestoresExportsAndImportsGivesEachGameOnceAndTheSameProgress(@ForAll long seed)
            throws Exception {
        random = new Random(seed);
        for (int step = 0; step < 70; step++) {
            takeAStep(oneOf(stores));
        }
        List<Path> everything = new ArrayList<>();
        for (GameStore store : stores) {
            everything.add(backUp(store));
        }
        everything.addAll(exports);
        for (GameStore store : stores) {
            Collections.shuffle(everything, random);
            for (Path file : everything) {
                takeIn(store, file);
            }
            assertHoldsEverythingOnce(store);
            assertEquals(
                    stores.get(0).calendar().on(DAY, DailySize.BIG),
                    store.calendar().on(DAY, DailySize.BIG));
        }
    }

    private void takeAStep(GameStore store) throws Exception {
        switch (random.nextInt(9)) {
            case 0, 1 -> store.add(newGame(oneOf(SIZES)).withId(new GameId(random.nextLong())));
            case 2 -> importFromAnotherProgram(store);
            case 3 -> achieve(store);
            case 4, 5 -> export(store);
            case 6 -> backups.add(backUp(store));
            case 7 -> takeIn(store, backups.isEmpty() ? backUp(store) : oneOf(backups));
            default -> takeIn(store, exports.isEmpty() ? backUp(store) : oneOf(exports));
        }
    }

    private void assertHoldsEverythingOnce(GameStore store) throws StoreException {
        List<StoredGame> games = Games.all(store);
        assertEquals(
                played.keySet().stream().sorted().toList(),
                games.stream().map(StoredGame::date).sorted().toList());
        for (StoredGame game : games) {
            assertEquals(foreign.contains(game.date()), game.imported());
            if (!game.imported()) {
                assertEquals(played.get(game.date()), Games.loaded(store, game.id()));
            }
        }
        List<ProgressRecord> records = new ArrayList<>(store.progress("lesson"));
        records.addAll(store.progress(DailyAttempt.KIND));
        assertEquals(progress, Set.copyOf(records));
        assertEquals(progress.size(), records.size());
    }

    /** Plays with mouse and keys until the game is over. Its date tells it from all others. */
    private Replay newGame(BoardSize size) {
        Minefield mines = RandomMines.safeStart(size, 0, random.nextLong());
        Rules rules =
                new Rules(random.nextBoolean(), random.nextBoolean(), false, random.nextBoolean(), Rules.NO_LIMIT);
        Game game = new Game(mines, rules, Input.CELL_SIZE);
        for (long time = 0; !game.status().isOver(); time += 10 * random.nextInt(1, 90)) {
            int cell = time == 0 ? 0 : random.nextInt(size.cells());
            List<InputKind> move = oneOf(List.of(
                    List.of(InputKind.KEY_OPEN),
                    List.of(InputKind.LEFT_DOWN, InputKind.LEFT_UP),
                    time == 0 ? List.of(InputKind.KEY_OPEN) : List.of(InputKind.KEY_MARK),
                    time == 0 ? List.of(InputKind.KEY_OPEN) : List.of(InputKind.RIGHT_DOWN, InputKind.RIGHT_UP)));
            for (InputKind kind : move) {
                game.apply(game.inputAt(time, kind, cell));
            }
        }
        Replay replay = new Replay(game.recording(), Dealing.SAFE, "Ada", Games.NOON.plusSeconds(played.size()), false);
        played.put(replay.date(), replay);
        return replay;
    }

    /** On a board large enough that no other game has its moves, by which alone such a file is known. */
    private void importFromAnotherProgram(GameStore store) throws Exception {
        Replay game = newGame(BoardSize.BEGINNER);
        foreign.add(game.date());
        Games.imported(store, folder, game);
    }

    private void achieve(GameStore store) throws StoreException {
        Instant date = Games.NOON.plusSeconds(random.nextInt(5));
        Status status = oneOf(List.of(Status.RUNNING, Status.CLEARED, Status.EXPLODED));
        ProgressRecord record = random.nextBoolean()
                ? new ProgressRecord("lesson", ProgressRecord.UNDATED, "lesson " + random.nextInt(3))
                : new DailyAttempt(DAY, DailySize.BIG, random.nextInt(3), date, status, 1000, 50, true, false)
                        .asRecord();
        progress.add(record);
        store.addProgress(List.of(record));
    }

    private void export(GameStore store) throws Exception {
        List<Long> ids = store.ids(Filter.ALL, Order.ID);
        if (!ids.isEmpty()) {
            long id = oneOf(ids);
            boolean fitsEvf = store.games(List.of(id)).get(0).stats().status() != Status.WON_BY_FLAGS;
            Path file = Exporter.freeFile(
                    folder, "export", fitsEvf && random.nextBoolean() ? FileFormat.EVF : FileFormat.RAWVF);
            new Exporter(store, GameFiles.DEFAULT_CHARSET).write(id, file);
            exports.add(file);
        }
    }

    private Path backUp(GameStore store) throws StoreException {
        Path file = folder.resolve(random.nextLong() + ".zip");
        Backup.write(store, Map.of(), file, TaskProgress.NONE);
        return file;
    }

    private static void takeIn(GameStore store, Path file) throws StoreException {
        if (file.toString().endsWith(".zip")) {
            Backup.restore(store, file, TaskProgress.NONE);
        } else {
            assertEquals(List.of(), Games.importFiles(store, file).skipped());
        }
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
