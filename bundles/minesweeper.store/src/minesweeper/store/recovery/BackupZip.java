package minesweeper.store.recovery;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import minesweeper.engine.files.AtomicFile;
import minesweeper.store.skins.SkinFolder;
import minesweeper.store.sql.DatabaseFile;
import org.eclipse.jdt.annotation.Nullable;

/** The zip file of a backup. Reading one takes whatever its bytes still give. */
public final class BackupZip {
    private static final String SETTINGS = "minesweeper.properties";
    private static final int MAX_SETTINGS_BYTES = 16 << 20;
    private static final int MAX_SKINS = 1000;

    private Optional<Map<String, String>> settings = Optional.empty();
    private final Map<String, byte[]> skins = new TreeMap<>();
    private long gamesBytes;
    private boolean gamesAreWhole;
    private boolean namesGames;
    private int entriesInDirectory;

    private BackupZip() {}

    public static void write(
            Path file, Map<String, String> settings, @Nullable Path games, Map<String, byte[]> skins, String comment)
            throws IOException {
        Properties properties = new Properties();
        properties.putAll(settings);
        AtomicFile.write(file, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.setComment(comment);
            zip.putNextEntry(new ZipEntry(SETTINGS));
            properties.store(zip, null);
            zip.closeEntry();
            if (games != null) {
                // In a compressed stream, one bad byte would spoil all that follows.
                zip.setLevel(Deflater.NO_COMPRESSION);
                zip.putNextEntry(new ZipEntry(DatabaseFile.NAME));
                Files.copy(games, zip);
            }
            for (Map.Entry<String, byte[]> skin : skins.entrySet()) {
                zip.putNextEntry(new ZipEntry(SkinFolder.entryOf(skin.getKey())));
                zip.write(skin.getValue());
            }
            zip.finish();
        });
    }

    /** Returns the comment, or nothing if the file cannot be read. */
    public static Optional<String> comment(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return Optional.ofNullable(zip.getComment());
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** Reads the settings, and copies the database to a file. */
    public static BackupZip read(Path file, Path games) throws IOException {
        BackupZip zip = new BackupZip();
        try (OutputStream out = Files.newOutputStream(games)) {
            zip.readByDirectory(file, out);
            if (zip.gamesBytes == 0 || zip.settings.isEmpty()) {
                zip.readInOrder(file, out);
            }
        } catch (UncheckedIOException cannotWrite) {
            throw Objects.requireNonNull(cannotWrite.getCause());
        }
        return zip;
    }

    private void readByDirectory(Path file, OutputStream games) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            entriesInDirectory = zip.size();
            List<ZipEntry> entries = zip.stream().collect(Collectors.toList());
            for (ZipEntry entry : entries) {
                try (InputStream in = zip.getInputStream(entry)) {
                    take(entry, in, games);
                }
            }
        } catch (IOException | IllegalArgumentException damaged) {
            return;
        }
    }

    /** The directory is at the end, so a file that was cut short has none. */
    private void readInOrder(Path file, OutputStream games) {
        try (ZipInputStream in = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                take(entry, in, games);
            }
        } catch (IOException | IllegalArgumentException damaged) {
            return;
        }
    }

    /** {@link ZipFile} itself does not check an entry's checksum. */
    private void take(ZipEntry entry, InputStream content, OutputStream games) {
        CheckedInputStream in = new CheckedInputStream(content, new CRC32());
        try {
            if (entry.getName().equals(SETTINGS)) {
                byte[] text = in.readNBytes(MAX_SETTINGS_BYTES);
                if (in.getChecksum().getValue() == entry.getCrc()) {
                    settings = Optional.of(parse(text));
                }
            } else if (entry.getName().equals(DatabaseFile.NAME) && gamesBytes == 0) {
                namesGames = true;
                byte[] page = new byte[4096];
                for (int length = in.read(page); length >= 0; length = in.read(page)) {
                    copy(page, length, games);
                }
                gamesAreWhole = in.getChecksum().getValue() == entry.getCrc();
            } else {
                takeSkin(entry, in);
            }
        } catch (IOException | IllegalArgumentException damaged) {
            return;
        }
    }

    private void takeSkin(ZipEntry entry, CheckedInputStream in) throws IOException {
        Optional<String> name = SkinFolder.nameOf(entry.getName());
        if (name.isPresent() && skins.size() < MAX_SKINS) {
            byte[] png = in.readNBytes(SkinFolder.MOST_BYTES);
            if (in.getChecksum().getValue() == entry.getCrc() && SkinFolder.isSkin(png)) {
                skins.put(name.get(), png);
            }
        }
    }

    /** Unchecked, so that a full disk is not taken for damage in the zip file. */
    private void copy(byte[] bytes, int length, OutputStream games) {
        try {
            games.write(bytes, 0, length);
            gamesBytes += length;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, String> parse(byte[] text) throws IOException {
        Properties properties = new Properties();
        properties.load(new ByteArrayInputStream(text));
        return properties.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, properties::getProperty));
    }

    public Optional<Map<String, String>> settings() {
        return settings;
    }

    /** Returns the picture skins that are whole, by their names. */
    public Map<String, byte[]> skins() {
        return skins;
    }

    public boolean hasOnlySettings() {
        return entriesInDirectory == 1;
    }

    public boolean hasGames() {
        return namesGames;
    }

    public boolean gamesAreWhole() {
        return gamesAreWhole;
    }
}
