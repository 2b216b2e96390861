package minesweeper.engine.play;

/** Click counts. The community calls chords "double" and effective clicks "ce". */
public record Clicks(int left, int right, int chords, int effective) {
    static final Clicks NONE = new Clicks(0, 0, 0, 0);

    public int total() {
        return left + right + chords;
    }

    Clicks plus(Move move) {
        int useful = effective + (move.effective() ? 1 : 0);
        return switch (move.action()) {
            case NONE -> this;
            case LEFT -> new Clicks(left + 1, right, chords, useful);
            case RIGHT, TAKE_BACK -> new Clicks(left, right + 1, chords, useful);
            case CHORD -> move.cell() == Game.NO_CELL ? this : new Clicks(left, right, chords + 1, useful);
        };
    }

    /** A right press that changed nothing turned out to be the first half of a chord. */
    Clicks refundRight() {
        return new Clicks(left, Math.max(0, right - 1), chords, effective);
    }
}
