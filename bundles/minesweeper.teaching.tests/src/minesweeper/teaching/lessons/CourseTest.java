package minesweeper.teaching.lessons;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.lessons.Reply.Kind;
import org.junit.jupiter.api.Test;

/** Checks every step of every lesson, the fresh ones under a few seeds. */
class CourseTest {
    private static final int SEEDS = 3;
    private static final List<Dealt> COURSE = Arrays.stream(Lesson.values())
            .flatMap(lesson ->
                    IntStream.range(0, LessonStep.PER_LESSON).mapToObj(index -> new LessonStep(lesson, index)))
            .flatMap(step -> LongStream.range(0, step.index() < 2 ? 1 : SEEDS)
                    .mapToObj(seed -> new Dealt(step, seed, step.begin(seed))))
            .toList();

    private record Dealt(LessonStep step, long seed, ExerciseAttempt first) {
        Exercise exercise() {
            return first.exercise();
        }

        FlaggedPosition board() {
            return new FlaggedPosition(exercise().position());
        }

        ExerciseAttempt attempt() {
            return new ExerciseAttempt(exercise(), first.opening());
        }

        String name() {
            return step + " seed " + seed;
        }
    }

    private static List<Dealt> with(Goal... goals) {
        return COURSE.stream()
                .filter(dealt -> List.of(goals).contains(dealt.exercise().goal()))
                .toList();
    }

    @Test
    void everyFlagAndEveryAnswerIsCertain() {
        for (Dealt dealt : COURSE) {
            FlaggedPosition board = dealt.board();
            Odds.Exact odds = board.odds();
            assertFits(board.position(), dealt.exercise().mines());
            assertTrue(board.cells().filter(board.position()::isFlagged).allMatch(odds::isMine), dealt.name());
            assertTrue(
                    board.cells().noneMatch(cell -> board.position().value(cell) == 0 && board.isLive(cell)),
                    dealt.name());
            List<Integer> answers = dealt.exercise().answers();
            assertFalse(answers.isEmpty(), dealt.name());
            assertTrue(
                    switch (dealt.exercise().goal()) {
                        case FLAG -> answers.stream().allMatch(odds::isMine);
                        case GUESS, TOSS -> odds.safeCells().length == 0;
                        default -> answers.stream().allMatch(odds::isSafe);
                    },
                    dealt.name());
        }
    }

    @Test
    void nothingSimplerThanTheLessonGivesASafeCell() {
        for (Dealt dealt : with(Goal.PATTERN, Goal.CHAIN, Goal.COUNT)) {
            FlaggedPosition board = dealt.board();
            Odds.Exact odds = board.odds();
            for (int number : board.cells().filter(board::isLive).toArray()) {
                int lacking = board.lacking(number);
                assertTrue(lacking > 0 && lacking < board.blanks(number).size(), dealt.name());
            }
            Pattern simplest = Arrays.stream(odds.safeCells())
                    .mapToObj(cell -> Hints.simplest(board.position(), odds, new int[] {cell}, () -> false)
                            .pattern())
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
            assertEquals(taught(dealt.step()), simplest, dealt.name());
        }
    }

    private static Pattern taught(LessonStep step) {
        return switch (step.lesson()) {
            case SUBTRACTING ->
                step.index() == 2 ? Pattern.ONE_ONE : step.index() == 4 ? Pattern.ONE_TWO : Pattern.ONE_TWO_ONE;
            case CORNERS -> step.index() % 2 == 0 ? Pattern.ONE_ONE : Pattern.ONE_TWO;
            default -> step.lesson().drill().orElseThrow();
        };
    }

    @Test
    void aPatternIsMetAsItsNameReadsBothAcrossAndDown() {
        for (Dealt dealt : with(Goal.PATTERN)) {
            List<Integer> row = dealt.exercise().numbers();
            String shown = row.stream()
                    .map(cell -> "" + dealt.board().position().value(cell))
                    .collect(Collectors.joining("-"));
            if (dealt.step().lesson() == Lesson.SUBTRACTING) {
                assertNotEquals(taught(dealt.step()).id(), shown, dealt.name());
            } else if (Character.isDigit(dealt.step().lesson().id().charAt(0))) {
                assertEquals(dealt.step().lesson().id(), shown, dealt.name());
                assertEquals(dealt.step().index() % 2 == 0, Math.abs(row.get(0) - row.get(1)) == 1, dealt.name());
            }
        }
    }

    @Test
    void everyWrongMoveGetsATrueReasonAndIsNotPlayed() {
        for (Dealt dealt : COURSE.stream().filter(any -> any.seed() == 0).toList()) {
            ExerciseAttempt attempt = dealt.attempt();
            Odds.Exact odds = dealt.board().odds();
            for (int cell : dealt.board().cells().filter(dealt.board()::isBlank).toArray()) {
                if (!odds.isSafe(cell)
                        && (odds.isMine(cell) || !dealt.exercise().answers().contains(cell))) {
                    Reply reply = attempt.open(cell);
                    assertTrue(reply.kind() == Kind.WRONG || reply.kind() == Kind.OTHER_BUTTON && odds.isMine(cell));
                    assertAbout(cell, attempt, reply);
                }
                if (!odds.isMine(cell)) {
                    Reply reply = attempt.flag(cell);
                    assertEquals(Kind.WRONG, reply.kind());
                    assertAbout(cell, attempt, reply);
                }
            }
            assertEquals(dealt.exercise().position(), attempt.position());
        }
    }

    private static void assertAbout(int cell, ExerciseAttempt attempt, Reply reply) {
        assertEquals(Map.of(cell, "A"), reply.explanation().letters(0));
        assertTrueOf(attempt, reply);
    }

    private static void assertFits(Position position, Minefield mines) {
        assertEquals(position.size(), mines.size());
        for (int cell = 0; cell < position.size().cells(); cell++) {
            if (position.isOpen(cell)) {
                assertEquals(position.value(cell), mines.isMine(cell) ? -1 : mines.number(cell));
            }
        }
    }

    private static void assertTrueOf(ExerciseAttempt attempt, Reply reply) {
        Claims.check(attempt.position(), reply.explanation());
    }

    @Test
    void everyIdeaAndHintIsTrueAndTheAnswersSolveEveryStep() {
        for (Dealt dealt : COURSE) {
            ExerciseAttempt attempt = dealt.attempt();
            Stream.of(attempt.opening(), attempt.hint()).forEach(reply -> assertTrueOf(attempt, reply));
            assertFalse(attempt.task().contains("{"));
            List<Reply> replies = solve(attempt, dealt.exercise().goal() == Goal.SAVE && chordPays(dealt.exercise()));
            replies.forEach(reply -> assertTrueOf(attempt, reply));
            assertEquals(
                    replies.size() - 1,
                    replies.stream().map(Reply::kind).toList().indexOf(Kind.SOLVED),
                    dealt.name());
        }
    }

    @Test
    void theLongerWayIsSentBackToTheStart() {
        for (Dealt dealt : with(Goal.SAVE)) {
            ExerciseAttempt attempt = dealt.attempt();
            boolean chordPays = chordPays(dealt.exercise());
            assertEquals(
                    Kind.WRONG,
                    solve(attempt, !chordPays)
                            .get(dealt.exercise().fewestClicks() - 1)
                            .kind(),
                    dealt.name());
            attempt.tryAgain();
            assertEquals(dealt.exercise().position(), attempt.position());
            assertEquals(
                    Kind.SOLVED,
                    solve(attempt, chordPays)
                            .get(dealt.exercise().fewestClicks() - 1)
                            .kind());
        }
    }

    private static boolean chordPays(Exercise exercise) {
        return exercise.clicksWithChord() < exercise.answers().size();
    }

    private static List<Reply> solve(ExerciseAttempt attempt, boolean flagAndChord) {
        Exercise exercise = attempt.exercise();
        if (flagAndChord || exercise.goal() == Goal.CHORD) {
            int number = exercise.numbers().get(0);
            List<Reply> replies = new ArrayList<>();
            new FlaggedPosition(attempt.position())
                    .blanks(number).stream()
                            .filter(exercise.mines()::isMine)
                            .forEach(cell -> replies.add(attempt.flag(cell)));
            replies.add(attempt.chord(number));
            return replies;
        }
        return switch (exercise.goal()) {
            case FLAG -> exercise.answers().stream().map(attempt::flag).toList();
            case SAVE -> exercise.answers().stream().map(attempt::open).toList();
            default -> List.of(attempt.open(exercise.answers().get(0)));
        };
    }

    @Test
    void aGoodGuessIsClearlySaferThanAnyOtherAndACoinTossIsEven() {
        for (Dealt dealt : with(Goal.GUESS, Goal.TOSS)) {
            Odds.Exact odds = dealt.board().odds();
            List<Integer> answers = dealt.exercise().answers();
            double worst = answers.stream().mapToDouble(odds::probability).max().orElseThrow();
            if (dealt.exercise().goal() == Goal.TOSS) {
                answers.forEach(cell -> assertEquals(0.5, odds.probability(cell), 1e-9));
            } else {
                assertTrue(
                        dealt.board()
                                .cells()
                                .filter(cell -> dealt.board().isBlank(cell) && !answers.contains(cell))
                                .allMatch(cell -> odds.probability(cell) > worst + 0.1),
                        dealt.name());
            }
        }
    }

    @Test
    void openingTheCellThatIsToBeFlaggedOnlyAsksForTheOtherButton() {
        for (Dealt dealt : with(Goal.FLAG)) {
            ExerciseAttempt attempt = dealt.attempt();
            assertEquals(
                    Kind.OTHER_BUTTON,
                    attempt.open(dealt.exercise().answers().get(0)).kind(),
                    dealt.name());
            assertEquals(dealt.exercise().position(), attempt.position());
        }
    }

    @Test
    void anyCertainMineCountsInTheLessonOnFlags() {
        int others = 0;
        for (Dealt dealt : with(Goal.FLAG)) {
            List<Integer> answers = dealt.exercise().answers();
            List<Integer> mines = Arrays.stream(dealt.board().odds().mineCells())
                    .filter(dealt.board()::isBlank)
                    .boxed()
                    .sorted(Comparator.comparing(answers::contains))
                    .limit(answers.size())
                    .toList();
            others += answers.containsAll(mines) ? 0 : 1;
            List<Kind> kinds =
                    mines.stream().map(dealt.attempt()::flag).map(Reply::kind).toList();
            assertEquals(answers.size() - 1, kinds.indexOf(Kind.SOLVED), dealt.name());
        }
        assertTrue(others > 0);
    }

    @Test
    void aSafeMoveOfAnotherKindIsNeitherWrongNorTheAnswer() {
        ExerciseAttempt attempt = new LessonStep(Lesson.CHORDS, 0).begin(0);
        BoardSize size = attempt.position().size();
        for (Reply reply : List.of(
                attempt.open(size.cell(3, 2)),
                attempt.flag(size.cell(1, 2)),
                attempt.chord(0),
                attempt.chord(size.cell(2, 0)))) {
            assertEquals(Kind.REMARK, reply.kind());
            assertTrueOf(attempt, reply);
        }
        assertEquals(attempt.exercise().position(), attempt.position());
    }
}
