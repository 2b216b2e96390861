package minesweeper.engine.play;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A growing list of inputs, packed at 16 bytes each, whose snapshots cost nothing. */
public final class InputLog {
    private final LongLog packed;

    public InputLog() {
        this(new LongLog());
    }

    private InputLog(LongLog packed) {
        this.packed = packed;
    }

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
        packed.add(input.timeMs() << Byte.SIZE | input.kind().code());
        packed.add((long) input.x() << Integer.SIZE | Integer.toUnsignedLong(input.y()));
    }

    public int size() {
        return packed.size() / 2;
    }

    /** Returns the inputs so far. Later additions never touch what it reads. */
    public List<Input> snapshot() {
        return new Snapshot(packed.snapshot());
    }

    /** Returns a log that starts with the first few inputs and grows by itself. */
    InputLog branch(int count) {
        return new InputLog(packed.branch(2 * count));
    }

    private static final class Snapshot extends AbstractList<Input> implements RandomAccess {
        private final LongLog packed;
        private final int size;

        Snapshot(LongLog packed) {
            this.packed = packed;
            size = packed.size() / 2;
        }

        @Override
        public Input get(int index) {
            long head = packed.get(2 * Objects.checkIndex(index, size));
            long place = packed.get(2 * index + 1);
            return new Input(
                    head >> Byte.SIZE, InputKind.ofCode((int) head & 0xFF), (int) (place >> Integer.SIZE), (int) place);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
