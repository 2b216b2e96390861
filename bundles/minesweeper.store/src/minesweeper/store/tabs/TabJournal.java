package minesweeper.store.tabs;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.InputLog;
import minesweeper.engine.play.Rules;
import minesweeper.store.codec.Decoder;
import minesweeper.store.codec.Encoder;
import org.eclipse.jdt.annotation.Nullable;

/** The bytes of a tab's file: a header, then checksummed entries, each holding what changed since the one before. */
final class TabJournal {
    private static final int MAGIC = 0x4D535754; // MSWT
    private static final int OF_SQUARES = 1;

    /** Releases that know only squares leave a file of this version alone, and do not take it for damaged. */
    private static final int VERSION = 2;

    private static final int HEADER_BYTES = 8;
    private static final int FRAME_BYTES = 12;

    private TabJournal() {}

    /** Returns a whole file. */
    static byte[] start(SavedTab tab) {
        Encoder game = new Encoder()
                .signed(tab.gameKey())
                .size(tab.size())
                .rules(tab.rules())
                .unsigned(tab.cellSize());
        byte[] entry = entry(game, null, tab);
        return ByteBuffer.allocate(HEADER_BYTES + entry.length)
                .putInt(MAGIC)
                .putInt(tab.size().isSquare() ? OF_SQUARES : VERSION)
                .put(entry)
                .array();
    }

    static boolean continues(SavedTab before, SavedTab tab) {
        return before.gameKey() == tab.gameKey()
                && before.size().equals(tab.size())
                && before.rules().equals(tab.rules())
                && before.cellSize() == tab.cellSize()
                && before.inputs().size() <= tab.inputs().size()
                && (before.minefield() == null || Objects.equals(before.minefield(), tab.minefield()));
    }

    /** Returns what to append for a tab that {@link #continues} the one before. */
    static byte[] continuation(SavedTab before, SavedTab tab) {
        return entry(new Encoder(), before, tab);
    }

    private static byte[] entry(Encoder out, @Nullable SavedTab before, SavedTab tab) {
        out.signed(tab.clockMs());
        Minefield newMines = before == null || before.minefield() == null ? tab.minefield() : null;
        out.flag(newMines != null);
        if (newMines != null) {
            out.minefield(newMines);
        }
        boolean newAttributes = before == null || !before.attributes().equals(tab.attributes());
        out.flag(newAttributes);
        if (newAttributes) {
            out.unsigned(tab.attributes().size());
            tab.attributes().forEach((key, value) -> out.text(key).text(value));
        }
        out.inputs(tab.inputs()
                .subList(
                        before == null ? 0 : before.inputs().size(),
                        tab.inputs().size()));
        byte[] body = out.toBytes();
        // The length is there twice, so that a damaged one is not taken for an entry that was cut short.
        return ByteBuffer.allocate(FRAME_BYTES + body.length)
                .putInt(body.length)
                .putInt(~body.length)
                .putInt(checksum(ByteBuffer.wrap(body)))
                .put(body)
                .array();
    }

    private static int checksum(ByteBuffer body) {
        CRC32 crc = new CRC32();
        crc.update(body.duplicate());
        return (int) crc.getValue();
    }

    static boolean isNewer(byte[] file) {
        return version(file) > VERSION;
    }

    private static int version(byte[] file) {
        ByteBuffer header = ByteBuffer.wrap(file);
        return file.length >= HEADER_BYTES && header.getInt() == MAGIC ? header.getInt() : 0;
    }

    /** Reads a file up to its last whole entry, or refuses a damaged one with an {@link IllegalArgumentException}. */
    static SavedTab read(String id, byte[] file) {
        if (version(file) != OF_SQUARES && version(file) != VERSION) {
            throw new IllegalArgumentException("Not a tab's journal");
        }
        ByteBuffer rest = ByteBuffer.wrap(file).position(HEADER_BYTES);
        Decoder entry = nextEntry(rest);
        if (entry == null) {
            throw new IllegalArgumentException("The first entry is cut short");
        }
        long gameKey = entry.signed();
        BoardSize size = entry.size();
        Rules rules = entry.rules();
        int cellSize = entry.integer();
        long clockMs = 0;
        Minefield minefield = null;
        Map<String, String> attributes = new HashMap<>();
        InputLog inputs = new InputLog();
        for (; entry != null; entry = nextEntry(rest)) {
            clockMs = entry.signed();
            if (entry.flag()) {
                minefield = entry.minefield();
            }
            if (entry.flag()) {
                attributes.clear();
                for (int left = entry.count(); left > 0; left--) {
                    attributes.put(entry.text(), entry.text());
                }
            }
            entry.inputs(inputs);
        }
        return new SavedTab(id, gameKey, size, rules, cellSize, minefield, inputs.snapshot(), clockMs, attributes);
    }

    private static @Nullable Decoder nextEntry(ByteBuffer rest) {
        // A kill cuts the last entry short; a power failure can leave zeros in its place.
        if (rest.remaining() < FRAME_BYTES
                || IntStream.range(rest.position(), rest.limit()).allMatch(i -> rest.get(i) == 0)) {
            return null;
        }
        int length = rest.getInt();
        if (rest.getInt() != ~length || length < 0) {
            throw new IllegalArgumentException("An entry's length is damaged");
        }
        int checksum = rest.getInt();
        if (length > rest.remaining()) {
            return null;
        }
        ByteBuffer body = rest.slice(rest.position(), length);
        if (checksum(body) != checksum) {
            throw new IllegalArgumentException("An entry is damaged");
        }
        rest.position(rest.position() + length);
        return new Decoder(body);
    }
}
