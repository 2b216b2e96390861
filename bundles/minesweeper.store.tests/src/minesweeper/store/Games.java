package minesweeper.store;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.formats.FileFormat;
import minesweeper.formats.GameFile;
import minesweeper.formats.NameCharsets;
import minesweeper.formats.files.GameFiles;
import minesweeper.store.database.GameStore;
import minesweeper.store.exchange.Exporter;
import minesweeper.store.exchange.Importer;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.store.games.StoredGame;

/** Small games whose outcome and time a test chooses. */
public final class Games {
    public static final Instant NOON = Instant.parse("2025-03-01T12:00:00Z");

    /** One row: a number, a mine, a number, a mine, a number. */
    public static final Minefield FIELD = Minefield.of(5, 1, 1, 3);

    public static final Level LEVEL = new Level(FIELD.size(), Dealing.SAFE);

    private Games() {}

    public static Replay won(long timeMs) {
        return replay(clicks(timeMs, 0, 2, 4));
    }

    public static Replay lost(long timeMs) {
        return replay(clicks(timeMs, 0, 2, 1));
    }

    /** Opens cells, the first at one second and the rest a given time later. */
    public static List<Input> clicks(long timeMs, int... columns) {
        List<Input> inputs = new ArrayList<>();
        for (int column : columns) {
            long at = inputs.isEmpty() ? 1000 : 1000 + timeMs;
            inputs.add(Input.atCell(at, InputKind.LEFT_DOWN, column, 0));
            inputs.add(Input.atCell(at, InputKind.LEFT_UP, column, 0));
        }
        return inputs;
    }

    public static Replay replay(List<Input> inputs) {
        return new Replay(
                new Recording(FIELD, Rules.CLASSIC, Input.CELL_SIZE, inputs), Dealing.SAFE, "Ada", NOON, false);
    }

    public static Replay by(String player, Replay game) {
        return new Replay(game.recording(), game.dealing(), player, game.date(), game.practice());
    }

    public static Replay onDay(int day, Replay game) {
        return new Replay(
                game.recording(), game.dealing(), game.player(), NOON.plus(Duration.ofDays(day)), game.practice());
    }

    public static Replay dealt(Dealing dealing, Replay game) {
        return new Replay(game.recording(), dealing, game.player(), game.date(), game.practice());
    }

    public static Replay practice(Replay game) {
        return new Replay(game.recording(), game.dealing(), game.player(), game.date(), true);
    }

    /** Imports games by way of RAWVF files in a folder. */
    public static void imported(GameStore store, Path folder, Replay... games) throws Exception {
        for (Replay game : games) {
            Path file = Exporter.freeFile(folder, "game", FileFormat.RAWVF);
            GameFiles.write(new GameFile.Played(game), file, GameFiles.DEFAULT_CHARSET);
            importFiles(store, file);
        }
    }

    public static Importer.Result importFiles(GameStore store, Path... paths) throws StoreException {
        return Importer.run(
                store, List.of(paths), NameCharsets.preferred(GameFiles.DEFAULT_CHARSET), TaskProgress.NONE);
    }

    public static List<StoredGame> all(GameStore store) throws StoreException {
        return store.games(store.ids(Filter.ALL, Order.ID));
    }

    public static List<Long> times(List<StoredGame> games) {
        return games.stream().map(game -> game.stats().timeMs()).toList();
    }

    /** Returns each file's name and bytes, to show that nothing changed. */
    public static Map<String, String> contents(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (File file : folder.toFile().listFiles(File::isFile)) {
            contents.put(file.getName(), Files.readString(file.toPath(), StandardCharsets.ISO_8859_1));
        }
        return contents;
    }

    /** Loads a game without the identity that it was given when it was stored. */
    public static Replay loaded(GameStore store, long id) throws StoreException {
        Replay game = store.load(id);
        return new Replay(game.recording(), game.dealing(), game.player(), game.date(), game.practiceReasons());
    }
}
