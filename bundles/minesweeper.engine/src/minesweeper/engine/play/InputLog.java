package minesweeper.engine.play;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A growing list of inputs, packed at 16 bytes each, whose snapshots cost nothing. */
public final class InputLog {
    private long[] packed = new long[128];
    private int size;

    /** Returns an immutable list of the same inputs, without copying one that is already a snapshot. */
    public static List<Input> immutable(List<Input> inputs) {
        if (inputs instanceof Snapshot) {
            return inputs;
        }
        InputLog log = new InputLog();
        inputs.forEach(log::add);
        return log.snapshot();
    }

    public void add(Input input) {
        if (2 * size == packed.length) {
            packed = Arrays.copyOf(packed, 2 * packed.length);
        }
        packed[2 * size] = input.timeMs() << Byte.SIZE | input.kind().code();
        packed[2 * size + 1] = (long) input.x() << Integer.SIZE | Integer.toUnsignedLong(input.y());
        size++;
    }

    public int size() {
        return size;
    }

    /** Returns the inputs so far. Later additions never touch the part of the array that it reads. */
    public List<Input> snapshot() {
        return new Snapshot(packed, size);
    }

    private static final class Snapshot extends AbstractList<Input> implements RandomAccess {
        private final long[] packed;
        private final int size;

        Snapshot(long[] packed, int size) {
            this.packed = packed;
            this.size = size;
        }

        @Override
        public Input get(int index) {
            long head = packed[2 * Objects.checkIndex(index, size)];
            long place = packed[2 * index + 1];
            return new Input(
                    head >> Byte.SIZE, InputKind.ofCode((int) head & 0xFF), (int) (place >> Integer.SIZE), (int) place);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
