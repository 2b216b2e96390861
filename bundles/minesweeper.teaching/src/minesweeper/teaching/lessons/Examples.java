package minesweeper.teaching.lessons;

import static minesweeper.solver.hints.Mark.CELLS;
import static minesweeper.solver.hints.Mark.MINE;
import static minesweeper.solver.hints.Mark.NUMBER;
import static minesweeper.solver.hints.Mark.SAFE;
import static minesweeper.solver.hints.Mark.SHARED;
import static minesweeper.solver.hints.Mark.SUBJECT;
import static minesweeper.teaching.lessons.Example.drawn;
import static minesweeper.teaching.lessons.Example.named;

import java.util.List;
import minesweeper.solver.hints.Mark;

/** The boards with which the lessons begin. */
final class Examples {
    private static final Example NUMBERS = Example.of(Goal.READ, """
            .   .N  .N  .N  .
            .   .N  .A  .N  .
            .   .N  FB  ?C! *
            .   .   ?   ?   ?
            .   .   *   ?   *
            """)
            .says("numbers.count", named(NUMBER, "A"), drawn(CELLS, "NBC"))
            .says("numbers.flag", named(MINE, "B"), drawn(NUMBER, "A"))
            .says("numbers.safe", named(NUMBER, "A"), named(SAFE, "C"), drawn(MINE, "B"));
    private static final Example FLAGS =
            Example.of(Goal.FLAG, """
            .   .   .   .   .
            .   .A  .C  .   .
            .   .   *B! *D! ?
            .   .   ?   ?   *
            .   .   *   ?   ?
            """).proves("B").proves("D").says("flags", drawn(MINE, "BD"));
    private static final Example CHORDS = Example.of(Goal.CHORD, """
            .   .   .   *   ?
            .   .   .   ?C! ?
            .   FB  .A  ?C! *
            .   .   .   ?C! ?
            .   .   .   *   ?
            """)
            .says("chords.safe", named(NUMBER, "A"), named(MINE, "B"), named(SAFE, "C"))
            .says("chords.open", named(NUMBER, "A"), drawn(SAFE, "C"));
    private static final Example ONE_ONE =
            Example.of(Goal.PATTERN, """
            ?   *   ?   ?   *
            *C  ?D  ?E! *   ?
            .A  .B  .   .   .
            .   .   .   .   .
            """).says("1-1", drawn(NUMBER, "AB")).proves("E");
    private static final Example ONE_TWO = Example.of(Goal.PATTERN, """
            ?   ?   *   ?   ?   ?
            ?   ?F! *C  ?D  *E  *
            *   .   .A  .B  .   ?
            ?   .   .   .   .   *
            """)
            .says("1-2", drawn(NUMBER, "AB"))
            .proves("F")
            .says("1-2.mine", named(MINE, "E"), drawn(NUMBER, "AB"), drawn(SHARED, "CD"), drawn(SAFE, "F"));
    private static final Example ONE_TWO_ONE = Example.of(Goal.PATTERN, """
            ?   *   ?   ?   ?   *   ?
            ?   ?   *D  ?E! *F  ?   ?
            *   .   .A  .B  .C  .   ?
            ?   .   .   .   .   .   *
            """)
            .says("1-2-1", drawn(NUMBER, "ABC"))
            .proves("E")
            .says("1-2-1.whole", drawn(NUMBER, "ABC"), drawn(MINE, "DF"), drawn(SAFE, "E"));
    private static final Example ONE_TWO_TWO_ONE = Example.of(Goal.PATTERN, """
            ?   ?   *   ?   ?   ?   *   ?
            *   ?   ?E! *F  *G  ?H! ?   *
            *   .   .A  .B  .C  .D  .   ?
            ?   .   .   .   .   .   .   *
            """)
            .says("1-2-2-1", drawn(NUMBER, "ABCD"))
            .proves("E")
            .says("1-2-2-1.whole", drawn(NUMBER, "ABCD"), drawn(MINE, "FG"), drawn(SAFE, "EH"));
    private static final Example SUBTRACTING = Example.of(Goal.PATTERN, """
            ?   *   ?   ?   ?   *   ?
            ?   ?   *E  ?F! *G  ?   ?
            *   .   .A  .B  .C  .   *
            ?   .   .   FD  .   .   ?
            *   .   .   .   .   .   *
            """)
            .says("subtracting.flag", named(MINE, "D"), drawn(NUMBER, "ABC"))
            .says("subtracting.rest", drawn(MINE, "D"), drawn(NUMBER, "ABC"), drawn(CELLS, "EFG"))
            .says("subtracting.whole", named(MINE, "EG"), named(SAFE, "F"), drawn(NUMBER, "ABC"));
    private static final Example HOLE = Example.of(Goal.PATTERN, """
            ?   ?E! ?F! ?G! *
            ?   *C  .B  ?D  *
            .   .   .A  .   .
            .   .   .   .   .
            """)
            .says("hole", named(NUMBER, "B"), drawn(CELLS, "CDEFG"))
            .proves("F")
            .says("hole.whole", drawn(NUMBER, "AB"), drawn(SHARED, "CD"), drawn(SAFE, "EFG"));
    private static final Example CORNER = Example.of(Goal.PATTERN, """
            ?F! *C  ?D  *E  ?
            ?G! .B  .A  .   ?
            ?H! .   .   .   *
            *   .   .   .   ?
            ?   ?   *   ?   ?
            """)
            .says("corner", named(NUMBER, "B"), drawn(CELLS, "CDFGH"))
            .proves("F")
            .says("corner.whole", drawn(NUMBER, "AB"), drawn(SHARED, "CD"), drawn(SAFE, "FGH"));
    private static final Example CHAINS =
            Example.of(Goal.CHAIN, """
            ?   ?   *   ?   ?
            ?H! *F  ?G  *   *
            *D  .B  .C  .   ?
            ?E  .A  .   .   *
            """).says("chains", drawn(NUMBER, "ABC")).proves("H");
    private static final Example COUNTING =
            Example.of(Goal.COUNT, """
            ?D! ?E! F   .   .
            ?B  *C  F   .   .
            .A  .   F   .   .
            .   .   .   .   .
            """).says("counting", named(SUBJECT, "DE")).proves("D");
    private static final Example GUESS = Example.of(Goal.GUESS, """
            ?!  ?!  *!  ?!  ?B!
            ?!  ?!  ?!  ?!  ?!
            *N  ?N  ?!  ?!  *!
            .A  ?N  ?!  ?!  ?!
            """)
            .says("guess")
            .says("guess.near", named(NUMBER, "A"), drawn(CELLS, "N"))
            .says("guess.far", drawn(CELLS, "!"))
            .says("guess.best", named(Mark.GUESS, "B"));
    private static final Example TOSS = Example.of(Goal.TOSS, """
            *B! .A  .   .   ?   ?
            ?C! .N  .   .   *   ?
            F   F   .   .   F   ?
            .   .   .   .   ?   *
            .   .   .   .   *   ?
            """)
            .says("toss", named(NUMBER, "A"), named(CELLS, "BC"))
            .says("toss.never", drawn(NUMBER, "AN"), drawn(SHARED, "BC"))
            .says("toss.now", drawn(Mark.GUESS, "BC"));
    private static final Example CHORD_SAVES = Example.of(Goal.SAVE, """
            .   .   .   *   ?
            .   .   .   ?C! ?
            .   *B  .A  ?C! *
            .   .   .   ?C! ?
            .   .   .   *   ?
            """)
            .says("saves.clicks", named(NUMBER, "A"), named(MINE, "B"), named(SAFE, "C"))
            .says("saves.chord", named(MINE, "B"), named(NUMBER, "A"), drawn(SAFE, "C"));
    private static final Example FLAG_WASTES = Example.of(Goal.SAVE, """
            .   .   .   .   .
            .   .   .A  .   .
            .   .   *B  ?C! *
            .   .   ?   ?   ?
            .   .   *   ?   *
            """)
            .says("wastes.cell", named(NUMBER, "A"), named(MINE, "B"), named(SAFE, "C"))
            .says("wastes.flag", named(SAFE, "C"), drawn(NUMBER, "A"));

    private Examples() {}

    /** Returns one example, or two for a lesson with two ideas. */
    static List<Example> of(Lesson lesson) {
        return switch (lesson) {
            case NUMBERS -> List.of(NUMBERS);
            case FLAGS -> List.of(FLAGS);
            case CHORDS -> List.of(CHORDS);
            case ONE_ONE -> List.of(ONE_ONE);
            case ONE_TWO -> List.of(ONE_TWO);
            case ONE_TWO_ONE -> List.of(ONE_TWO_ONE);
            case ONE_TWO_TWO_ONE -> List.of(ONE_TWO_TWO_ONE);
            case SUBTRACTING -> List.of(SUBTRACTING);
            case CORNERS -> List.of(HOLE, CORNER);
            case CHAINS -> List.of(CHAINS);
            case COUNTING -> List.of(COUNTING);
            case GUESSING -> List.of(GUESS, TOSS);
            case CLICKS -> List.of(CHORD_SAVES, FLAG_WASTES);
            case HEXAGONS -> ShapeExamples.HEXAGONS;
            case TRIANGLES -> ShapeExamples.TRIANGLES;
            case TORUS -> ShapeExamples.TORUS;
            case KNIGHT -> ShapeExamples.KNIGHT;
        };
    }
}
