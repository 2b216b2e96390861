package minesweeper.engine.play;

import minesweeper.engine.play.MouseState.Step;
import minesweeper.engine.play.Move.Action;
import org.eclipse.jdt.annotation.Nullable;

/** Turns inputs into actions. It knows the buttons, and of the board only what lies under the pointer. */
public final class Mouse {
    private final Rules rules;
    private MouseState state;
    private boolean middleDown;

    /** Starts with no button down. */
    public Mouse(Rules rules) {
        this(rules, MouseState.IDLE, false);
    }

    Mouse(Rules rules, MouseState state, boolean middleDown) {
        this.rules = rules;
        this.state = state;
        this.middleDown = middleDown;
    }

    MouseState state() {
        return state;
    }

    boolean isMiddleDown() {
        return middleDown;
    }

    /** Tells whether the cell under the pointer is held down. */
    public boolean pushesCell() {
        return state == MouseState.LEFT || pushesAround();
    }

    /** Tells whether the cells around it are held down too. */
    public boolean pushesAround() {
        return middleDown || state.isChording();
    }

    /** Says which press or release a vague input stands for. Both buttons at once stay {@code SECOND_DOWN}. */
    InputKind resolve(InputKind kind) {
        return switch (kind) {
            case LEFT_CHANGE -> state.isLeftDown() ? InputKind.LEFT_UP : InputKind.LEFT_DOWN;
            case RIGHT_CHANGE -> state.isRightDown() ? InputKind.RIGHT_UP : InputKind.RIGHT_DOWN;
            case MIDDLE_CHANGE -> middleDown ? InputKind.MIDDLE_UP : InputKind.MIDDLE_DOWN;
            case SECOND_DOWN -> {
                if (state == MouseState.IDLE) {
                    yield kind;
                }
                yield state.isLeftDown() ? InputKind.RIGHT_DOWN : InputKind.LEFT_DOWN;
            }
            default -> kind;
        };
    }

    /** Says what an input would do over a cover, which is null off the board, without doing it. */
    Step step(InputKind kind, @Nullable Cover under) {
        boolean open = under == Cover.OPEN;
        // A flag is never pushed in, so over one there is no click to take back.
        boolean pushed = under == Cover.BLANK || under == Cover.QUESTION;
        return switch (resolve(kind)) {
            case LEFT_DOWN -> state.leftDown(false);
            case SHIFT_LEFT_DOWN -> state.leftDown(true);
            case LEFT_UP -> state.leftUp(open && rules.leftClickChords());
            case RIGHT_DOWN -> state.rightDown(under != null && !open, pushed && rules.takeBack());
            case RIGHT_UP -> state.rightUp();
            case SECOND_DOWN -> MouseState.to(MouseState.BOTH);
            case MIDDLE_UP -> new Step(Action.CHORD, state);
            case KEY_OPEN -> new Step(open ? Action.CHORD : Action.LEFT, state);
            case KEY_MARK, PRE_FLAG -> new Step(Action.RIGHT, state);
            case RELEASE_ALL, PAUSE -> MouseState.to(MouseState.IDLE);
            default -> MouseState.to(state);
        };
    }

    public Action apply(InputKind kind, @Nullable Cover under) {
        Step step = step(kind, under);
        middleDown = switch (resolve(kind)) {
            case MIDDLE_DOWN -> true;
            case MIDDLE_UP, RELEASE_ALL, PAUSE -> false;
            default -> middleDown;
        };
        state = step.next();
        return step.action();
    }
}
