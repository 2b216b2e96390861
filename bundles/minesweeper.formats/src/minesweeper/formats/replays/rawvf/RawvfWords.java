package minesweeper.formats.replays.rawvf;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import minesweeper.engine.play.InputKind;
import org.eclipse.jdt.annotation.Nullable;

/** RAWVF's words for the kinds of input, and ours for those that it lacks. */
final class RawvfWords {
    /** Starts a line with an input of ours. Other programs skip it, while they take a {@code w} there for "won". */
    static final char OWN_SIGN = '#';

    static final String OWN_WORD = "workbench";

    static final Set<InputKind> STANDARD = EnumSet.of(
            InputKind.MOVE,
            InputKind.LEFT_DOWN,
            InputKind.LEFT_UP,
            InputKind.RIGHT_DOWN,
            InputKind.RIGHT_UP,
            InputKind.MIDDLE_DOWN,
            InputKind.MIDDLE_UP,
            InputKind.SHIFT_LEFT_DOWN,
            InputKind.TOGGLE_QUESTION_MARKS);

    /** Words that tell what happened, or that the view scrolled, and are no inputs. */
    static final Set<String> NOTES = Set.of("start", "won", "boom", "blast", "nonstandard", "sx", "sy");

    private static final Map<String, @Nullable InputKind> KINDS = new HashMap<>();

    static {
        for (InputKind kind : InputKind.values()) {
            KINDS.put(word(kind), kind);
        }
    }

    private RawvfWords() {}

    static String word(InputKind kind) {
        return switch (kind) {
            case MOVE -> "mv";
            case LEFT_DOWN -> "lc";
            case LEFT_UP -> "lr";
            case RIGHT_DOWN -> "rc";
            case RIGHT_UP -> "rr";
            case MIDDLE_DOWN -> "mc";
            case MIDDLE_UP -> "mr";
            case SHIFT_LEFT_DOWN -> "sc";
            case TOGGLE_QUESTION_MARKS -> "mt";
            case PRE_FLAG -> "pf";
            case SECOND_DOWN -> "cc";
            case LEFT_CHANGE -> "l";
            case RIGHT_CHANGE -> "r";
            case MIDDLE_CHANGE -> "m";
            case KEY_OPEN -> "open";
            case KEY_MARK -> "mark";
            case RELEASE_ALL -> "blur";
            case PAUSE -> "pause";
            case TICK -> "tick";
        };
    }

    static @Nullable InputKind kind(String word) {
        return KINDS.get(word);
    }
}
