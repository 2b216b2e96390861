package minesweeper.formats.replays;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.MouseState;
import minesweeper.engine.play.Move.Action;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Status;
import minesweeper.formats.FormatException;

/**
 * Retells a game in the plain mouse events that other programs know, so that they count the same clicks.
 *
 * <p>It works a gesture at a time, which lasts until no button is held. A gesture that other programs read as we do is
 * kept. In any other, each move becomes a click of its own, and all the remaining inputs become pointer movements.
 */
public final class PlainMouseEvents {
    /** Takes each input of the game with the one or more events that stand for it. */
    public interface Sink {
        void accept(Input input, List<Input> plain) throws FormatException;
    }

    /**
     * An input and what it amounted to.
     *
     * @param pointer where the pointer was, also for an input without a position, and when by the game's clock
     * @param idle it made no move and changed no button
     * @param rightClicks how many plain right clicks have the same effect
     */
    private record Step(Input input, Input pointer, Action action, boolean idle, int rightClicks) {
        Input as(InputKind kind) {
            return new Input(pointer.timeMs(), kind, pointer.x(), pointer.y());
        }
    }

    private final Game game;
    private final Set<InputKind> known;
    private final Sink sink;
    private final List<Step> gesture = new ArrayList<>();
    private Input pointer = new Input(0, InputKind.MOVE, -1, -1);
    private boolean gestureIsPlain = true;
    private int lastRightPress;
    private boolean tookBack;
    private boolean flagBecameQuestion;
    private boolean flagBecameBlank;

    private PlainMouseEvents(Recording recording, Set<InputKind> known, Sink sink) {
        game = recording.play(0);
        this.known = known;
        this.sink = sink;
    }

    /** Retells a game up to its end, for a format that has the given kinds of input. */
    public static PlainMouseEvents run(Recording recording, Set<InputKind> known, Sink sink) throws FormatException {
        PlainMouseEvents translation = new PlainMouseEvents(recording, known, sink);
        for (Input input : recording.inputs()) {
            if (!translation.game.status().isOver()) {
                translation.play(input);
            }
        }
        translation.endGesture();
        return translation;
    }

    public boolean tookBack() {
        return tookBack;
    }

    public boolean needsQuestionMarks() {
        return flagBecameQuestion;
    }

    public boolean needsNoQuestionMarks() {
        return flagBecameBlank;
    }

    private void play(Input given) throws FormatException {
        Input input = new Input(given.timeMs(), game.resolve(given.kind()), given.x(), given.y());
        pointer = input.kind().hasPosition() ? input : pointer;
        int cell = game.cellAt(pointer);
        Cover before = cell == Game.NO_CELL ? Cover.OPEN : game.cover(cell);
        MouseState state = game.mouseState();
        Action action = game.apply(input).action();

        if (action == Action.RIGHT && before == Cover.FLAG) {
            flagBecameQuestion |= game.cover(cell) == Cover.QUESTION;
            flagBecameBlank |= game.cover(cell) == Cover.BLANK;
        }
        tookBack |= action == Action.TAKE_BACK;
        gestureIsPlain &= isPlain(input.kind(), state, action) && game.status() != Status.TIMED_OUT;
        trackRefund(input.kind(), state, action);
        boolean idle = action == Action.NONE && state == game.mouseState();
        gesture.add(new Step(input, pointer.at(game.lastInputMs()), action, idle, rightClicks(action, before)));
        if (!game.isButtonHeld()) {
            endGesture();
        }
    }

    private boolean isPlain(InputKind kind, MouseState before, Action action) {
        boolean leftClickChord = kind == InputKind.LEFT_UP && before == MouseState.LEFT && action == Action.CHORD;
        boolean harmless = kind == InputKind.TICK || kind == InputKind.TOGGLE_QUESTION_MARKS;
        return (known.contains(kind) || harmless) && !leftClickChord && action != Action.TAKE_BACK;
    }

    /** A right press that only began a chord is not counted, so no click may stand for it. */
    private void trackRefund(InputKind kind, MouseState before, Action action) {
        if (kind == InputKind.RIGHT_DOWN && before == MouseState.IDLE) {
            lastRightPress = gesture.size();
        } else if (before == MouseState.BOTH_REFUND && action == Action.CHORD && game.mouseState() != before) {
            Step press = gesture.get(lastRightPress);
            gesture.set(lastRightPress, new Step(press.input, press.pointer, press.action, false, 0));
        }
    }

    private static int rightClicks(Action action, Cover before) {
        return switch (action) {
            case RIGHT -> 1;
            case TAKE_BACK -> before == Cover.QUESTION ? 2 : 1;
            default -> 0;
        };
    }

    private void endGesture() throws FormatException {
        InputKind pressed = InputKind.MOVE;
        for (int i = 0; i < gesture.size(); i++) {
            Step step = gesture.get(i);
            if (step.input.kind() == InputKind.TOGGLE_QUESTION_MARKS && known.contains(step.input.kind())) {
                sink.accept(step.input, List.of(step.input.at(step.pointer.timeMs())));
            } else if (gestureIsPlain) {
                // Some programs stop at an event that cannot happen, such as the release of a button that is up.
                boolean pointless = step.idle && step.input.kind() != InputKind.MIDDLE_DOWN;
                sink.accept(step.input, List.of(pointless ? step.as(InputKind.MOVE) : step.input));
            } else if (step.action != Action.NONE) {
                sink.accept(step.input, click(step, pressed != InputKind.MOVE));
                pressed = InputKind.MOVE;
            } else {
                InputKind kind = step.idle ? InputKind.MOVE : pressBefore(i);
                pressed = step.idle ? pressed : kind;
                sink.accept(step.input, List.of(step.as(kind)));
            }
        }
        gesture.clear();
        gestureIsPlain = true;
    }

    /** Returns the press of the click that follows a step, so that a button looks held for as long as it was. */
    private InputKind pressBefore(int index) {
        for (Step next : gesture.subList(index + 1, gesture.size())) {
            if (!next.idle) {
                boolean onBoard = isOnBoard(gesture.get(index)) && isOnBoard(next);
                return onBoard ? press(next.action) : InputKind.MOVE;
            }
        }
        return InputKind.MOVE;
    }

    private static InputKind press(Action action) {
        return switch (action) {
            case LEFT -> InputKind.LEFT_DOWN;
            case CHORD -> InputKind.MIDDLE_DOWN;
            default -> InputKind.MOVE;
        };
    }

    private List<Input> click(Step step, boolean alreadyPressed) {
        List<Input> plain = new ArrayList<>();
        if (step.action == Action.LEFT || step.action == Action.CHORD && isOnBoard(step)) {
            if (!alreadyPressed) {
                plain.add(step.as(press(step.action)));
            }
            plain.add(step.as(step.action == Action.LEFT ? InputKind.LEFT_UP : InputKind.MIDDLE_UP));
        }
        for (int i = 0; i < step.rightClicks; i++) {
            plain.add(step.as(InputKind.RIGHT_DOWN));
            plain.add(step.as(InputKind.RIGHT_UP));
        }
        return plain.isEmpty() ? List.of(step.as(InputKind.MOVE)) : plain;
    }

    private boolean isOnBoard(Step step) {
        return game.cellAt(step.pointer) != Game.NO_CELL;
    }
}
