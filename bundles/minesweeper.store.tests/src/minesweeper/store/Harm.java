package minesweeper.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Replay;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.GameRows;
import minesweeper.store.sql.Sql;

/** Stores games, and damages the file as a disk or another program would. */
public final class Harm {
    public static final int PAGE = 4096;

    private Harm() {}

    /** Game N is won in N milliseconds on day N. Every 50th has a recording of several pages. */
    public static Replay game(int number) {
        List<Input> inputs = Games.clicks(number, 0, 2, 4);
        Random random = new Random(number);
        for (int moves = number % 50 == 0 ? 6000 : 60; moves > 0; moves--) {
            inputs.add(0, new Input(0, InputKind.MOVE, random.nextInt(4000), random.nextInt(4000)));
        }
        return Games.by("Player " + number, Games.onDay(number, Games.replay(inputs)));
    }

    public static Path store(Path folder, int games) throws StoreException {
        try (GameStore store = GameStore.open(folder)) {
            store.database.write(sql -> {
                for (int number = 1; number <= games; number++) {
                    GameRows.insert(sql, GameRows.Entry.of(game(number), false));
                }
                return true;
            });
            return store.database.file();
        }
    }

    public static void alter(Path file, String statements) throws SQLException {
        try (Sql sql = Sql.open(file, "mode=rw")) {
            sql.script("PRAGMA foreign_keys = OFF; " + statements);
        }
    }

    /** Zeroes the Nth leaf or overflow page of a table or index, and returns how many rows it held. */
    public static int zero(Path file, String name, String type, int nth) throws SQLException, IOException {
        List<Long> page;
        try (Sql sql = Sql.open(file, "mode=rw")) {
            page = sql.list(
                            "SELECT pageno, ncell FROM dbstat WHERE name = ? AND pagetype = ? ORDER BY path",
                            row -> List.of(row.getLong(1), row.getLong(2)),
                            name,
                            type)
                    .get(nth);
        }
        overwrite(file, (page.get(0) - 1) * PAGE, new byte[PAGE]);
        return page.get(1).intValue();
    }

    public static void overwrite(Path file, long at, byte[] bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.write(ByteBuffer.wrap(bytes), at);
        }
    }

    /** Changes every place where a file holds a text, behind SQLite's back. */
    public static void garble(Path file, String text) throws IOException {
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
        Files.writeString(file, bytes.replace(text, "Z" + text.substring(1)), StandardCharsets.ISO_8859_1);
    }
}
