package minesweeper.store.games;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import minesweeper.formats.FileFormat;
import minesweeper.store.sql.Sql;

/** The file that a game was imported from. Only it has the checksum by which others trust the game. */
public record OriginalFile(FileFormat format, byte[] packed) {
    public static OriginalFile of(FileFormat format, byte[] file) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater)) {
            out.write(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return new OriginalFile(format, packed.toByteArray());
    }

    /** Returns a game's file, unless it has none or that is damaged. */
    public static Optional<OriginalFile> find(Sql sql, long id) throws SQLException {
        return sql.unlessDamaged(same -> same.first("SELECT * FROM originals WHERE game = ?", OriginalFile::read, id))
                .flatMap(found -> found);
    }

    public static OriginalFile read(ResultSet row) throws SQLException {
        String extension = row.getString("extension");
        byte[] packed = Objects.requireNonNullElse(row.getBytes("bytes"), new byte[0]);
        return Stream.of(FileFormat.values())
                .filter(format -> format.extension().equals(extension))
                .map(format -> new OriginalFile(format, packed))
                .filter(original -> original.unpack().isPresent())
                .findFirst()
                .orElseThrow(() -> Sql.damage("A damaged copy of an imported file"));
    }

    /** Tells whether this is only the beginning of another file, as when it was read while it was being written. */
    public boolean isStartOf(OriginalFile other) {
        if (format != other.format || Arrays.equals(packed, other.packed)) {
            return false;
        }
        byte[] start = unpack().orElseThrow();
        byte[] whole = other.unpack().orElseThrow();
        return start.length < whole.length && Arrays.mismatch(start, whole) == start.length;
    }

    void put(Sql sql, long id) throws SQLException {
        sql.update("REPLACE INTO originals VALUES (?, ?, ?)", id, format.extension(), packed);
    }

    /** Returns the file's bytes, or nothing if they are damaged. */
    public Optional<byte[]> unpack() {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return Optional.of(in.readAllBytes());
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }
}
