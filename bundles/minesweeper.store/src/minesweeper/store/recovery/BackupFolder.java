package minesweeper.store.recovery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import minesweeper.engine.files.Volume;

/** The automatic backups of a data folder, each named after its day. */
public record BackupFolder(Path dataFolder) {
    private static final String KEPT = "-kept.zip";
    private static final Pattern NAME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(-kept)?\\.zip");

    public Path path() {
        return dataFolder.resolve("backups");
    }

    public Path of(LocalDate day) {
        return path().resolve(day + ".zip");
    }

    public boolean has(LocalDate day) {
        return Files.exists(of(day)) || Files.exists(path().resolve(day + KEPT));
    }

    /** Returns them newest first. */
    private Stream<Path> all() {
        return Stream.of(Objects.requireNonNullElse(path().toFile().list(), new String[0]))
                .filter(NAME.asMatchPredicate())
                .sorted(Comparator.reverseOrder())
                .map(path()::resolve)
                .filter(backup -> Files.isRegularFile(backup) && Files.isReadable(backup));
    }

    public Optional<Path> newest() {
        return all().findFirst();
    }

    /** Returns those before a day, newest first. Later ones come from a clock that was wrong, then or now. */
    public List<Path> before(LocalDate day) {
        return all().filter(backup -> backup.compareTo(path().resolve(day.toString())) < 0)
                .toList();
    }

    public static boolean isKept(Path backup) {
        return backup.toString().endsWith(KEPT);
    }

    /** Takes a backup out of the rotation, and returns its new name. */
    public Path keep(Path backup) throws IOException {
        Path kept = path().resolve(backup.getFileName().toString().replace(".zip", KEPT));
        return isKept(backup) || Files.exists(kept) || !Volume.isWritable(path()) ? backup : Files.move(backup, kept);
    }
}
