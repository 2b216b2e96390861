package minesweeper.engine.play;

import minesweeper.engine.play.Move.Action;

/** The left and right buttons, as the competitive community reads them. Right acts on press, the rest on release. */
public enum MouseState {
    IDLE,
    LEFT,
    /** Left went down with Shift held, so its release chords. */
    SHIFT,
    RIGHT,
    /** Right went down where there was nothing to mark. */
    RIGHT_EMPTY,
    BOTH,
    /** Both are down, after a right press that will not be counted. */
    BOTH_REFUND,
    /** Left is still down after a chord or a take-back, and its release does nothing. */
    LEFT_SPENT;

    /** An action, and the state that follows it. */
    record Step(Action action, MouseState next) {}

    boolean isLeftDown() {
        return this != IDLE && this != RIGHT && this != RIGHT_EMPTY;
    }

    boolean isRightDown() {
        return this == RIGHT || this == RIGHT_EMPTY || isBoth();
    }

    /** Tells whether the next release makes a chord. */
    boolean isChording() {
        return this == SHIFT || isBoth();
    }

    private boolean isBoth() {
        return this == BOTH || this == BOTH_REFUND;
    }

    Step leftDown(boolean shift) {
        return to(
                switch (this) {
                    case IDLE -> shift ? SHIFT : LEFT;
                    case RIGHT -> BOTH;
                    case RIGHT_EMPTY -> BOTH_REFUND;
                    default -> this;
                });
    }

    Step leftUp(boolean clickChords) {
        return switch (this) {
            case LEFT -> new Step(clickChords ? Action.CHORD : Action.LEFT, IDLE);
            case SHIFT -> new Step(Action.CHORD, IDLE);
            case BOTH, BOTH_REFUND -> new Step(Action.CHORD, RIGHT);
            case LEFT_SPENT -> to(IDLE);
            default -> to(this);
        };
    }

    Step rightDown(boolean overClosedCell, boolean takesBack) {
        return switch (this) {
            case IDLE -> new Step(Action.RIGHT, overClosedCell ? RIGHT : RIGHT_EMPTY);
            case LEFT -> takesBack ? new Step(Action.TAKE_BACK, LEFT_SPENT) : to(BOTH);
            case SHIFT, LEFT_SPENT -> to(BOTH);
            default -> to(this);
        };
    }

    Step rightUp() {
        return switch (this) {
            case RIGHT, RIGHT_EMPTY -> to(IDLE);
            case BOTH, BOTH_REFUND -> new Step(Action.CHORD, LEFT_SPENT);
            default -> to(this);
        };
    }

    static Step to(MouseState next) {
        return new Step(Action.NONE, next);
    }
}
