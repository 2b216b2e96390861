package minesweeper.teaching.journey;

import java.util.EnumSet;
import java.util.Set;
import minesweeper.teaching.journey.Reasoner.Idea;
import minesweeper.teaching.lessons.Lesson;

/** What someone knows before and after a lesson. */
final class Pupil {
    private Pupil() {}

    /** Holds only what the lessons teach, and so not every way to compare numbers. */
    static Set<Idea> after(Lesson lesson) {
        Set<Idea> ideas = EnumSet.range(Idea.NONE, ideaOf(lesson));
        ideas.removeAll(Set.of(Idea.ANY_TWO_NUMBERS, Idea.ANY_NUMBERS));
        return ideas;
    }

    /** Holds every simpler idea, taught or not. The lesson on guessing says to try the two before it first. */
    static Set<Idea> before(Lesson lesson) {
        Idea idea = lesson == Lesson.GUESSING ? Idea.CHAIN : ideaOf(lesson);
        return EnumSet.range(Idea.NONE, Idea.values()[idea.ordinal() - 1]);
    }

    static Idea ideaOf(Lesson lesson) {
        return switch (lesson) {
            case NUMBERS -> Idea.SATISFIED;
            case FLAGS, CHORDS, HEXAGONS, TRIANGLES, TORUS, KNIGHT -> Idea.FULL;
            case ONE_ONE -> Idea.ONE_ONE;
            case ONE_TWO -> Idea.ONE_TWO;
            case ONE_TWO_ONE -> Idea.ONE_TWO_ONE;
            case ONE_TWO_TWO_ONE -> Idea.ONE_TWO_TWO_ONE;
            case SUBTRACTING -> Idea.SUBTRACTING;
            case CORNERS -> Idea.CORNER;
            case CHAINS -> Idea.CHAIN;
            case COUNTING, GUESSING, CLICKS -> Idea.COUNTING;
        };
    }
}
