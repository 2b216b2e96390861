package minesweeper.formats.parsing;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import minesweeper.formats.FormatException;
import minesweeper.formats.Limits;

/** A cursor over big-endian fields. Whatever would run past the end is refused as a truncated file. */
public final class ByteCursor {
    private final byte[] data;
    private final int end;
    private int position;

    public ByteCursor(byte[] data) {
        this(data, 0, data.length);
    }

    private ByteCursor(byte[] data, int start, int end) {
        this.data = data;
        this.end = end;
        position = start;
    }

    /** Returns the offset from the start of the file, also in a section. */
    public int position() {
        return position;
    }

    public int remaining() {
        return end - position;
    }

    public void require(long count) throws FormatException {
        if (count < 0 || count > remaining()) {
            throw FormatException.of("truncated");
        }
    }

    /** Returns a byte ahead of the cursor, without moving. */
    public int peek(int offset) throws FormatException {
        require(offset + 1L);
        return data[position + offset] & 0xFF;
    }

    public int u8() throws FormatException {
        require(1);
        return data[position++] & 0xFF;
    }

    public int u16() throws FormatException {
        return u8() << 8 | u8();
    }

    public int i16() throws FormatException {
        return (short) u16();
    }

    public int u24() throws FormatException {
        return u16() << 8 | u8();
    }

    public long u32() throws FormatException {
        return (long) u16() << 16 | u16();
    }

    public long u64() throws FormatException {
        return u32() << 32 | u32();
    }

    public ByteCursor skip(long count) throws FormatException {
        require(count);
        position += (int) count;
        return this;
    }

    /** Returns a second cursor at the same place. */
    public ByteCursor copy() {
        return new ByteCursor(data, position, end);
    }

    /** Cuts out the next bytes and moves past them. */
    public ByteCursor section(long length) throws FormatException {
        int start = position;
        skip(length);
        return new ByteCursor(data, start, position);
    }

    /** Cuts out the bytes before the next terminator and moves past it. */
    public ByteCursor until(int terminator) throws FormatException {
        int length = 0;
        while (peek(length) != terminator) {
            length++;
        }
        ByteCursor section = section(length);
        position++;
        return section;
    }

    public boolean startsWith(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            if (i >= remaining() || data[position + i] != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the remaining bytes, which are a name or another short text. */
    public byte[] text() throws FormatException {
        if (remaining() > Limits.MAX_LINE) {
            throw FormatException.of("textTooLong", Limits.MAX_LINE);
        }
        return rest();
    }

    public byte[] rest() {
        return Arrays.copyOfRange(data, position, end);
    }

    public String utf8() throws FormatException {
        return new String(text(), StandardCharsets.UTF_8);
    }
}
