package minesweeper.teaching.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.lessons.Lesson;

/** A part of the journey: a few lessons, each with its puzzles, and then a milestone. */
public enum Chapter {
    MEADOW(Milestone.BEGINNER, Lesson.NUMBERS, Lesson.FLAGS, Lesson.CHORDS),
    FOREST(Milestone.QUICK_BEGINNER, Lesson.ONE_ONE, Lesson.ONE_TWO),
    LAKES(Milestone.NO_FLAGS, Lesson.ONE_TWO_ONE, Lesson.ONE_TWO_TWO_ONE),
    DESERT(Milestone.INTERMEDIATE, Lesson.SUBTRACTING, Lesson.CORNERS),
    CAVES(Milestone.QUICK_INTERMEDIATE, Lesson.CHAINS, Lesson.COUNTING),
    SUMMIT(Milestone.EXPERT, Lesson.GUESSING, Lesson.CLICKS),
    HIVE(Milestone.HEXAGONS, Lesson.HEXAGONS),
    CAMP(Milestone.TRIANGLES, Lesson.TRIANGLES),
    PLANET(Milestone.TORUS, Lesson.TORUS),
    CASTLE(Milestone.KNIGHT, Lesson.KNIGHT);

    private static final Texts TEXTS = Texts.of(Chapter.class);

    private final List<Stage> stages;
    private final Shape shape;

    Chapter(Milestone end, Lesson... lessons) {
        List<Stage> all = new ArrayList<>();
        if (ordinal() == 0) {
            all.add(new LessonZero());
        }
        for (Lesson lesson : lessons) {
            all.add(new LessonStage(lesson));
            all.addAll(Puzzles.after(lesson));
        }
        all.add(end);
        stages = List.copyOf(all);
        shape = end.size().shape();
    }

    public List<Stage> stages() {
        return stages;
    }

    public Shape shape() {
        return shape;
    }

    /** Tells whether it lies on the classic road, which is of squares and ends at the summit. */
    public boolean isClassic() {
        return shape == Shapes.SQUARE;
    }

    public String title() {
        return TEXTS.get("chapter." + name().toLowerCase(Locale.ROOT));
    }
}
