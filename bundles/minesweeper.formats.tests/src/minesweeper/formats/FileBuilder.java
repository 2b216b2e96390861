package minesweeper.formats;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Puts a binary file together from big-endian fields. */
final class FileBuilder {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    FileBuilder u8(int... values) {
        for (int value : values) {
            out.write(value);
        }
        return this;
    }

    FileBuilder u16(int... values) {
        for (int value : values) {
            number(value, 2);
        }
        return this;
    }

    FileBuilder number(long value, int bytes) {
        for (int i = bytes - 1; i >= 0; i--) {
            out.write((int) (value >> 8 * i));
        }
        return this;
    }

    FileBuilder bytes(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    FileBuilder text(String text) {
        return bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    FileBuilder terminated(String... texts) {
        for (String text : texts) {
            text(text).u8(0);
        }
        return this;
    }

    FileBuilder filler(int value, int count) {
        for (int i = 0; i < count; i++) {
            out.write(value);
        }
        return this;
    }

    int size() {
        return out.size();
    }

    byte[] build() {
        return out.toByteArray();
    }
}
