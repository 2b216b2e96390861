package minesweeper.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** A connection, without JDBC's ceremony. Values only ever reach SQLite as parameters. */
final class Sql implements AutoCloseable {
    interface Work<T> {
        T run(Sql sql) throws SQLException;
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private static final int BUSY_TIMEOUT_MS = 5000;

    private final Connection connection;

    private Sql(String address) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_TIMEOUT_MS);
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        connection = config.createConnection("jdbc:sqlite:" + address);
    }

    /** Opens a file with SQLite's URI parameters, such as {@code mode=ro}. */
    static Sql open(Path file, String parameters) throws SQLException {
        return new Sql(address(file, parameters));
    }

    /** As a URI, since the driver takes a question mark in a plain path for the start of its options. */
    private static String address(Path file, String parameters) {
        return file.toUri().toASCIIString() + "?" + parameters;
    }

    static Sql inMemory() throws SQLException {
        return new Sql(":memory:");
    }

    static SQLException damage(String what) {
        return new SQLiteException(what, SQLiteErrorCode.SQLITE_CORRUPT);
    }

    /** Replaces this database's content with a file's. */
    void copyFrom(Path file, String parameters) throws SQLException {
        int code = connection
                .unwrap(SQLiteConnection.class)
                .getDatabase()
                .restore("main", address(file, parameters), null);
        if (code != SQLiteErrorCode.SQLITE_OK.code) {
            throw new SQLiteException("Cannot copy " + file, SQLiteErrorCode.getErrorCode(code));
        }
    }

    /** Writes a consistent copy without holding up writers, and tells whether the copy could be written. */
    boolean copyTo(Path file) throws SQLException {
        int code = connection
                .unwrap(SQLiteConnection.class)
                .getDatabase()
                .backup("main", address(file, "mode=rwc"), null, 100, 50, -1);
        return code == SQLiteErrorCode.SQLITE_OK.code;
    }

    void script(String statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
    }

    /** Returns the number of rows changed. */
    int update(String text, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text)) {
            bind(statement, values);
            return statement.executeUpdate();
        }
    }

    <T> List<T> list(String text, RowReader<T> reader, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text)) {
            bind(statement, values);
            List<T> list = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    list.add(reader.read(rows));
                }
            }
            return list;
        }
    }

    List<Long> numbers(String text, @Nullable Object... values) throws SQLException {
        return list(text, row -> row.getLong(1), values);
    }

    private static void bind(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
    }

    /** Takes the write lock first, so that what the work reads still holds when it writes. */
    <T> T transaction(Work<T> work) throws SQLException {
        script("BEGIN IMMEDIATE");
        try {
            T result = work.run(this);
            script("COMMIT");
            return result;
        } catch (SQLException | RuntimeException e) {
            try {
                script("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
