package minesweeper.store.codec;

import java.nio.ByteBuffer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.InputLog;
import minesweeper.engine.play.Rules;

/** Reads what {@link Encoder} wrote. Anything else is refused with an {@link IllegalArgumentException}. */
public final class Decoder {
    /** The bytes are of a shape that only a later release knows. */
    public static final class UnknownShape extends IllegalArgumentException {
        UnknownShape(String id) {
            super("A board of the shape " + id);
        }
    }

    private final ByteBuffer bytes;

    public Decoder(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE && bytes.hasRemaining(); shift += 7) {
            byte next = bytes.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new IllegalArgumentException("A number has no end");
    }

    public long signed() {
        long value = unsigned();
        return value >>> 1 ^ -(value & 1);
    }

    public int integer() {
        return (int) unsigned();
    }

    /** Reads how many items follow. Each takes a byte at least, which bounds what is allocated for them. */
    public int count() {
        long count = unsigned();
        if (count < 0 || count > bytes.remaining()) {
            throw new IllegalArgumentException(count + " items in " + bytes.remaining() + " bytes");
        }
        return (int) count;
    }

    public boolean flag() {
        return unsigned() != 0;
    }

    public String text() {
        char[] text = new char[count()];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) unsigned();
        }
        return new String(text);
    }

    public BoardSize size() {
        int width = integer();
        if (width != 0) {
            return new BoardSize(width, integer(), integer());
        }
        String id = text();
        Shape shape = Shapes.find(id).orElseThrow(() -> new UnknownShape(id));
        return new BoardSize(integer(), integer(), integer(), shape);
    }

    public Rules rules() {
        return new Rules(flag(), flag(), flag(), flag(), integer());
    }

    public Minefield minefield() {
        BoardSize size = size();
        int[] mines = new int[size.mines()];
        for (int i = 0, cell = 0; i < mines.length; i++) {
            cell += integer();
            mines[i] = cell;
        }
        return Minefield.of(size, mines);
    }

    public void inputs(InputLog into) {
        inputs(into::add, () -> true);
    }

    /** Stops early once no more are wanted. */
    void inputs(Consumer<Input> into, BooleanSupplier wanted) {
        long timeMs = 0;
        int x = 0;
        int y = 0;
        for (int left = count(); left > 0 && wanted.getAsBoolean(); left--) {
            InputKind kind = InputKind.ofCode(integer());
            timeMs += signed();
            x += (int) signed();
            y += (int) signed();
            into.accept(new Input(timeMs, kind, x, y));
        }
    }
}
