package minesweeper.store.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import minesweeper.engine.files.AtomicFile;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.recovery.BackupFolder;
import minesweeper.store.recovery.BackupZip;
import minesweeper.store.recovery.SalvageReport;
import minesweeper.store.sql.Sql;

/** A backup a day in the data folder. The last one before a loss is kept for good; the others take turns. */
public final class AutomaticBackups {
    static final int IN_ROTATION = 3;

    /** A history that shrinks below this share of itself is taken to have been emptied by mistake. */
    private static final double SUDDENLY_FEWER = 0.9;

    /** What the next backup needs to know of this one. It is the zip file's comment. */
    private record Summary(long games, long harmed, long fingerprint) {
        private static final Pattern TEXT =
                Pattern.compile("games=(\\d{1,18}) harmed=(\\d{1,18}) fingerprint=(\\d{1,18})");

        static Optional<Summary> of(Path backup) {
            return BackupZip.comment(backup)
                    .map(TEXT::matcher)
                    .filter(Matcher::matches)
                    .map(text -> new Summary(
                            Long.parseLong(text.group(1)),
                            Long.parseLong(text.group(2)),
                            Long.parseLong(text.group(3))));
        }

        boolean isMissedBy(Summary next) {
            return next.harmed > harmed || next.games < SUDDENLY_FEWER * games;
        }

        String text() {
            return "games=" + games + " harmed=" + harmed + " fingerprint=" + fingerprint;
        }
    }

    private AutomaticBackups() {}

    /** Makes a backup, unless there is one of this day (in UTC) or no game or progress has changed, and returns it. */
    public static Optional<Path> makeIfDue(
            GameStore store, Map<String, String> settings, Instant now, TaskProgress progress) throws StoreException {
        if (!store.database.mayWrite()) {
            return Optional.empty();
        }
        BackupFolder folder = new BackupFolder(store.database.file().getParent());
        AtomicFile.removeLeftovers(folder.dataFolder());
        AtomicFile.removeLeftovers(folder.path());
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        if (folder.has(today)) {
            return Optional.empty();
        }
        store.check();
        long fingerprint = store.database.read(AutomaticBackups::fingerprint);
        Optional<Summary> last = folder.before(today).stream().findFirst().flatMap(Summary::of);
        if (fingerprint == 0
                || last.filter(summary -> summary.fingerprint() == fingerprint).isPresent()) {
            return Optional.empty();
        }
        try {
            Files.createDirectories(folder.path());
            Optional<SalvageReport> written = Backup.write(
                    store,
                    settings,
                    folder.of(today),
                    progress,
                    report -> new Summary(report.games(), report.harmed(), fingerprint).text());
            if (written.isEmpty()) {
                return Optional.empty();
            }
            rotate(folder, today);
            return Optional.of(folder.of(today));
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotSave", folder.of(today), e);
        }
    }

    /** Returns a checksum of the games, their names and their marks, and of the progress, which is 0 if there are none. */
    private static long fingerprint(Sql sql) throws SQLException {
        CRC32 sum = new CRC32();
        sql.forEach(
                "SELECT printf('%d %d %d %d %d %s', id, date, practice, retired, mine, player) FROM games ORDER BY id",
                row -> sum.update(row.getBytes(1)));
        sql.forEach("SELECT printf('%d', checksum) FROM progress ORDER BY id", row -> sum.update(row.getBytes(1)));
        return sum.getValue();
    }

    /** Compares each backup with the next, so that one which a kill kept from being compared is not missed. */
    private static void rotate(BackupFolder folder, LocalDate today) throws IOException {
        Optional<Summary> next = Summary.of(folder.of(today));
        int inRotation = 1;
        for (Path backup : folder.before(today)) {
            Optional<Summary> summary = Summary.of(backup);
            if (summary.isPresent() && next.filter(summary.get()::isMissedBy).isPresent()) {
                folder.keep(backup);
            } else if (!BackupFolder.isKept(backup) && ++inRotation > IN_ROTATION) {
                Files.delete(backup);
            }
            next = summary.isPresent() ? summary : next;
        }
    }
}
