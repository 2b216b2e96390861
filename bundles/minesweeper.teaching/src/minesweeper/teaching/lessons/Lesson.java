package minesweeper.teaching.lessons;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
    CLICKS("clicks", null);

    private static final Texts TEXTS = Texts.of(Lesson.class);

    private final String id;
    private final @Nullable Pattern drill;

    Lesson(String id, @Nullable Pattern drill) {
        this.id = id;
        this.drill = drill;
    }

    /** Returns the name under which progress is stored, which never changes. */
    public String id() {
        return id;
    }

    public String title() {
        return TEXTS.get("title." + id);
    }

    /** Returns the idea in a sentence or two that fit any position with a goal. */
    public String rule(Goal goal) {
        return TEXTS.get("rule." + (goal == Goal.TOSS ? goal.key() : id));
    }

    /** Tells whether this lesson or one before it teaches a pattern. */
    public boolean covers(Pattern pattern) {
        return patternsOf(EnumSet.range(NUMBERS, this)).contains(pattern);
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
