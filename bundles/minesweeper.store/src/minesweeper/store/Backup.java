package minesweeper.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import minesweeper.engine.files.AtomicFile;
import minesweeper.store.GameRows.Entry;
import minesweeper.store.StoreException.Reason;
import org.eclipse.jdt.annotation.Nullable;

/** The games and the settings as one zip file. Restoring adds to the history, so it loses no game played since. */
public final class Backup {
    /**
     * What a restore did.
     *
     * @param settings those of the backup, for the caller to apply
     */
    public record Restored(int added, int alreadyThere, Map<String, String> settings, boolean cancelled) {}

    private static final String SETTINGS = "minesweeper.properties";
    private static final int MAX_SETTINGS_BYTES = 16 << 20;

    private Backup() {}

    /** Writes a backup whole or not at all, while play goes on. */
    public static void write(GameStore store, Map<String, String> settings, Path file) throws StoreException {
        Path snapshot = SafeFiles.withSuffix(file.toAbsolutePath(), ".db.part");
        try {
            try {
                Files.deleteIfExists(snapshot);
                Files.createFile(snapshot);
                if (!store.database.read(sql -> sql.copyTo(snapshot))) {
                    throw new IOException(snapshot.toString());
                }
                zip(settings, snapshot, file);
            } finally {
                Files.deleteIfExists(snapshot);
            }
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotSave", file, e);
        }
    }

    /** Writes a backup of the settings alone into the data folder, under a new name, and returns it. */
    public static Path keepSettings(GameStore store, Map<String, String> settings) throws StoreException {
        Path file = Stream.iterate(1, number -> number + 1)
                .map(number -> store.database.file().resolveSibling("settings-" + number + ".zip"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        try {
            zip(settings, null, file);
            return file;
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotSave", file, e);
        }
    }

    private static void zip(Map<String, String> settings, @Nullable Path games, Path file) throws IOException {
        Properties properties = new Properties();
        properties.putAll(settings);
        AtomicFile.write(file, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.putNextEntry(new ZipEntry(SETTINGS));
            properties.store(zip, null);
            if (games != null) {
                // Most of the database is recordings, which are compressed already.
                zip.setLevel(Deflater.BEST_SPEED);
                zip.putNextEntry(new ZipEntry(GameStore.FILE_NAME));
                Files.copy(games, zip);
            }
            zip.finish();
        });
    }

    /** Adds the games of a backup that the history lacks. The whole file is checked before anything is changed. */
    public static Restored restore(GameStore store, Path file, Progress progress) throws StoreException {
        Path snapshot = store.database.file().resolveSibling("restore.part");
        try {
            try {
                Files.deleteIfExists(snapshot);
                Map<String, String> settings = unzip(file, snapshot);
                try (Database games = check(snapshot, file)) {
                    return merge(games, store, settings, progress);
                }
            } finally {
                Files.deleteIfExists(snapshot);
            }
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotRestore", snapshot, e);
        }
    }

    private static Map<String, String> unzip(Path file, Path snapshot) throws IOException, StoreException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new StoreException(Reason.NOT_FOUND, "unreadableBackup", file);
        }
        Properties settings = new Properties();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry entry = zip.getEntry(SETTINGS);
            if (entry == null || entry.getSize() > MAX_SETTINGS_BYTES) {
                throw notABackup(file);
            }
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            extract(zip, entry, text);
            settings.load(new ByteArrayInputStream(text.toByteArray()));
            ZipEntry games = zip.getEntry(GameStore.FILE_NAME);
            if (zip.size() != (games == null ? 1 : 2)) {
                throw notABackup(file);
            }
            if (games != null) {
                try (OutputStream out = Files.newOutputStream(snapshot)) {
                    extract(zip, games, out);
                }
            }
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw notABackup(file);
        }
        return settings.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, settings::getProperty));
    }

    /** {@link ZipFile} itself checks neither an entry's length nor its checksum. */
    private static void extract(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            for (long left = entry.getSize(); left > 0; left -= 1 << 16) {
                byte[] chunk = in.readNBytes((int) Math.min(left, 1 << 16));
                if (chunk.length == 0) {
                    throw new EOFException(entry.getName());
                }
                out.write(chunk);
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName());
            }
        }
    }

    private static Database check(Path snapshot, Path file) throws StoreException {
        try (Database games = new Database(snapshot, Schema.CURRENT, false)) {
            if (!games.read(sql -> sql.list("PRAGMA quick_check(1)", row -> row.getString(1)))
                    .equals(List.of("ok"))) {
                throw notABackup(file);
            }
            for (List<Long> batch : batches(games)) {
                games.read(sql -> GameRows.entries(sql, batch));
            }
        } catch (StoreException e) {
            throw e.reason() == Reason.NEWER_VERSION
                    ? StoreException.of("cannotRestore", e.reason(), file, "")
                    : notABackup(file);
        }
        return new Database(snapshot, Schema.CURRENT, false);
    }

    private static List<List<Long>> batches(Database games) throws StoreException {
        return GameStore.batches(games.read(sql -> sql.numbers("SELECT id FROM games ORDER BY id")));
    }

    private static StoreException notABackup(Path file) {
        return new StoreException(Reason.DAMAGED, "notABackup", file);
    }

    private static Restored merge(Database games, GameStore store, Map<String, String> settings, Progress progress)
            throws StoreException {
        List<List<Long>> batches = batches(games);
        int total = batches.stream().mapToInt(List::size).sum();
        int done = 0;
        int added = 0;
        for (List<Long> batch : batches) {
            if (progress.isCancelled()) {
                break;
            }
            List<Entry> entries = games.read(sql -> GameRows.entries(sql, batch));
            added += store.database.writeBatch(sql -> merge(sql, entries));
            done += entries.size();
            progress.report(done, total);
        }
        return new Restored(added, done - added, settings, progress.isCancelled());
    }

    private static int merge(Sql sql, List<Entry> entries) throws SQLException {
        int added = 0;
        for (Entry entry : entries) {
            Optional<Long> known = GameRows.find(sql, entry);
            if (known.isEmpty()) {
                GameRows.insert(sql, entry);
                added++;
            } else if (!entry.game().retired()) {
                // Brings back a hero board that was reset after the backup.
                sql.update("UPDATE games SET retired = 0 WHERE id = ? AND retired", known.get());
            }
        }
        return added;
    }
}
