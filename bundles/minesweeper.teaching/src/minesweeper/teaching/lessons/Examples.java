package minesweeper.teaching.lessons;

import java.util.List;

/** The boards with which the lessons begin. */
final class Examples {
    private static final Example NUMBERS = Example.of("numbers", Goal.READ, """
            .   .   .   .   .
            .   .   .A  .   .
            .   .   FB  ?C! *
            .   .   ?   ?   ?
            .   .   *   ?   *
            """);
    private static final Example FLAGS = Example.of("flags", Goal.FLAG, """
            .   .   .   .   .
            .   .A  .C  .   .
            .   .   *B! *D! ?
            .   .   ?   ?   *
            .   .   *   ?   ?
            """);
    private static final Example CHORDS = Example.of("chords", Goal.CHORD, """
            .   .   .   *   ?
            .   .   .   ?C! ?
            .   FB  .A  ?D! *
            .   .   .   ?E! ?
            .   .   .   *   ?
            """);
    private static final Example ONE_ONE = Example.of("1-1", Goal.PATTERN, """
            ?   *   ?   ?   *
            *C  ?D  ?E! *   ?
            .A  .B  .   .   .
            .   .   .   .   .
            """);
    private static final Example ONE_TWO = Example.of("1-2", Goal.PATTERN, """
            ?   ?   *   ?   ?   ?
            ?   ?F! *C  ?D  *E  *
            *   .   .A  .B  .   ?
            ?   .   .   .   .   *
            """);
    private static final Example ONE_TWO_ONE = Example.of("1-2-1", Goal.PATTERN, """
            ?   *   ?   ?   ?   *   ?
            ?   ?   *D  ?E! *F  ?   ?
            *   .   .A  .B  .C  .   ?
            ?   .   .   .   .   .   *
            """);
    private static final Example ONE_TWO_TWO_ONE = Example.of("1-2-2-1", Goal.PATTERN, """
            ?   ?   *   ?   ?   ?   *   ?
            *   ?   ?E! *F  *G  ?H! ?   *
            *   .   .A  .B  .C  .D  .   ?
            ?   .   .   .   .   .   .   *
            """);
    private static final Example SUBTRACTING = Example.of("subtracting", Goal.PATTERN, """
            ?   *   ?   ?   ?   *   ?
            ?   ?   *E  ?F! *G  ?   ?
            *   .   .A  .B  .C  .   *
            ?   .   .   FD  .   .   ?
            *   .   .   .   .   .   *
            """);
    private static final Example HOLE = Example.of("hole", Goal.PATTERN, """
            ?   ?E! ?F! ?G! *
            ?   *C  .B  ?D  *
            .   .   .A  .   .
            .   .   .   .   .
            """);
    private static final Example CORNER = Example.of("corner", Goal.PATTERN, """
            ?F! *C  ?D  *E  ?
            ?G! .B  .A  .   ?
            ?H! .   .   .   *
            *   .   .   .   ?
            ?   ?   *   ?   ?
            """);
    private static final Example CHAINS = Example.of("chains", Goal.CHAIN, """
            ?   ?   *   ?   ?
            ?H! *F  ?G  *   *
            *D  .B  .C  .   ?
            ?E  .A  .   .   *
            """);
    private static final Example COUNTING = Example.of("counting", Goal.COUNT, """
            ?D! ?E! F   .   .
            ?B  *C  F   .   .
            .A  .   F   .   .
            .   .   .   .   .
            """);
    private static final Example GUESS = Example.of("guess", Goal.GUESS, """
            ?!  ?!  *!  ?!  ?B!
            ?!  ?!  ?!  ?!  ?!
            *   ?   ?!  ?!  *!
            .A  ?   ?!  ?!  ?!
            """);
    private static final Example TOSS = Example.of("toss", Goal.TOSS, """
            *B! .A  .   .   ?   ?
            ?C! .   .   .   *   ?
            F   F   .   .   F   ?
            .   .   .   .   ?   *
            .   .   .   .   *   ?
            """);
    private static final Example CHORD_SAVES = Example.of("chordSaves", Goal.SAVE, """
            .   .   .   *   ?
            .   .   .   ?!  ?
            .   *B  .A  ?!  *
            .   .   .   ?!  ?
            .   .   .   *   ?
            """);
    private static final Example FLAG_WASTES = Example.of("flagWastes", Goal.SAVE, """
            .   .   .   .   .
            .   .   .A  .   .
            .   .   *B  ?C! *
            .   .   ?   ?   ?
            .   .   *   ?   *
            """);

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
        };
    }
}
