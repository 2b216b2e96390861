package minesweeper.engine.play;

/** What a player did. The codes are stored, so they never change. */
public enum InputKind {
    MOVE(1),
    LEFT_DOWN(2),
    LEFT_UP(3),
    RIGHT_DOWN(4),
    RIGHT_UP(5),
    MIDDLE_DOWN(6),
    MIDDLE_UP(7),
    /** A flag placed before another program began to record. */
    PRE_FLAG(8),
    /** The second of the left and right buttons went down; the file does not say which. */
    SECOND_DOWN(9),
    /** The left button changed state; the file does not say which way. */
    LEFT_CHANGE(10),
    RIGHT_CHANGE(11),
    MIDDLE_CHANGE(12),
    /** The left button went down with Shift held, which starts a chord. */
    SHIFT_LEFT_DOWN(13),
    /** Question marks were switched on or off. It has no position. */
    TOGGLE_QUESTION_MARKS(14),
    /** Opens a covered cell or chords on an opened one, whatever the buttons do. */
    KEY_OPEN(15),
    /** Cycles a cell's mark, whatever the buttons do. */
    KEY_MARK(16),
    /** The focus was lost, and any held button with it. It makes no move and has no position. */
    RELEASE_ALL(17),
    /** As {@link #RELEASE_ALL}, and the game counts as paused. The pause itself takes no time in the list. */
    PAUSE(18),
    /** Time passed, which matters at the time limit. It has no position. */
    TICK(19);

    private static final InputKind[] BY_CODE = values();

    private final int code;

    InputKind(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    public static InputKind ofCode(int code) {
        if (code < 1 || code > BY_CODE.length) {
            throw new IllegalArgumentException("Unknown input code " + code);
        }
        return BY_CODE[code - 1];
    }

    /** Tells whether it is the right button's, or the key's that stands for it. */
    public boolean marks() {
        return this == RIGHT_DOWN || this == RIGHT_UP || this == KEY_MARK;
    }

    public boolean hasPosition() {
        return this != TOGGLE_QUESTION_MARKS && this != RELEASE_ALL && this != PAUSE && this != TICK;
    }
}
