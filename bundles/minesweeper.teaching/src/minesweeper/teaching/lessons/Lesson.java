package minesweeper.teaching.lessons;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import org.eclipse.jdt.annotation.Nullable;

/** The lessons, in the order of the course. */
public enum Lesson {
    NUMBERS("numbers", null),
    FLAGS("flags", null),
    CHORDS("chords", null),
    ONE_ONE("1-1", Pattern.ONE_ONE),
    ONE_TWO("1-2", Pattern.ONE_TWO),
    ONE_TWO_ONE("1-2-1", Pattern.ONE_TWO_ONE),
    ONE_TWO_TWO_ONE("1-2-2-1", Pattern.ONE_TWO_TWO_ONE),
    SUBTRACTING("subtracting", Pattern.ONE_TWO),
    CORNERS("corners", Pattern.TWO_NUMBERS),
    CHAINS("chains", Pattern.CHAIN),
    COUNTING("counting", Pattern.MINE_COUNT),
    GUESSING("guessing", null),
    CLICKS("clicks", null),
    HEXAGONS(Shapes.HEX),
    TRIANGLES(Shapes.TRIANGLE),
    TORUS(Shapes.TORUS),
    KNIGHT(Shapes.KNIGHT);

    private static final Texts TEXTS = Texts.of(Lesson.class);

    private final String id;
    private final @Nullable Pattern drill;
    private final Shape shape;

    Lesson(String id, @Nullable Pattern drill) {
        this.id = id;
        this.drill = drill;
        shape = Shapes.SQUARE;
    }

    /** A lesson on what a number counts. It has no drill, since the trainer is for squares. */
    Lesson(Shape shape) {
        id = shape.id();
        drill = null;
        this.shape = shape;
    }

    /** Returns the name under which progress is stored, which never changes. */
    public String id() {
        return id;
    }

    /** Returns the shape of its boards, and of the puzzles after it. */
    public Shape shape() {
        return shape;
    }

    /** Tells whether it is about the classic board. */
    public boolean isClassic() {
        return shape == Shapes.SQUARE;
    }

    public String title() {
        return isClassic() ? TEXTS.get("title." + id) : shape.label();
    }

    /** Returns the idea in a sentence or two that fit any position with a goal. */
    public String rule(Goal goal) {
        if (!isClassic()) {
            return TEXTS.get("rule." + id) + "\n\n" + TEXTS.get("rule.shape." + goal.key());
        }
        return TEXTS.get("rule." + (goal == Goal.TOSS ? goal.key() : id));
    }

    /** Tells whether this lesson or one before it teaches a pattern. A shape's lesson builds on none of the others. */
    public boolean covers(Pattern pattern) {
        return patternsOf(EnumSet.range(isClassic() ? NUMBERS : this, this)).contains(pattern);
    }

    /** Returns what some lessons teach, easiest first. Reading one number is the rule of the game, so that is always there. */
    public static List<Pattern> patternsOf(Collection<Lesson> lessons) {
        Stream<Pattern> taught = lessons.stream().flatMap(lesson -> lesson.drill().stream());
        return Stream.concat(Stream.of(Pattern.ONE_NUMBER), taught)
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the pattern whose drill practises the lesson, if there is one. */
    public Optional<Pattern> drill() {
        Pattern pattern = drill;
        return pattern == null ? Optional.empty() : Optional.of(pattern);
    }
}
