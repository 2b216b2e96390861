package minesweeper.teaching.lessons;

import java.util.Comparator;
import java.util.List;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Explanation;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.WrongMove;
import minesweeper.teaching.lessons.Reply.Kind;

/**
 * A player at one exercise. A move is judged by what the board shows and never by where its mines are, so luck neither
 * passes nor fails anyone. A wrong move is not played.
 */
public final class ExerciseAttempt {
    private static final Texts TEXTS = Texts.of(ExerciseAttempt.class);

    private final Exercise exercise;
    private final Reply opening;
    private FlaggedPosition board;
    private int clicks;

    ExerciseAttempt(Exercise exercise, Reply opening) {
        this.exercise = exercise;
        this.opening = opening;
        board = new FlaggedPosition(exercise.position());
    }

    public Exercise exercise() {
        return exercise;
    }

    /** Returns what the counter shows. */
    public int minesLeft() {
        return board.minesLeft();
    }

    public Position position() {
        return board.position();
    }

    /** Returns what is said before the first move. */
    public Reply opening() {
        return opening;
    }

    /** Returns what the player is asked to do. */
    public String task() {
        String key = switch (exercise.goal()) {
            case READ, PATTERN, CHAIN, COUNT -> "open";
            default -> exercise.goal().key();
        };
        return TEXTS.get("task." + key, exercise.answers().size());
    }

    /** Follows a wrong move. Where clicks are counted, it starts the position afresh. */
    public void tryAgain() {
        if (exercise.goal() == Goal.SAVE) {
            board = new FlaggedPosition(exercise.position());
            clicks = 0;
        }
    }

    /** Opens a covered cell that has no flag. */
    public Reply open(int cell) {
        Odds.Exact odds = board.odds();
        if (odds.isMine(cell)) {
            return isToBeFlagged(cell)
                    ? Reply.of(Kind.OTHER_BUTTON, "otherButton", Mark.MINE.on(cell))
                            .framing(framed())
                    : new Reply(Kind.WRONG, WrongMove.opening(position(), cell));
        }
        if (exercise.goal() == Goal.GUESS || exercise.goal() == Goal.TOSS) {
            return guess(cell, odds);
        }
        if (!odds.isSafe(cell)) {
            return new Reply(Kind.WRONG, WrongMove.opening(position(), cell, answersLeft()));
        }
        if (exercise.goal() == Goal.CHORD || exercise.goal() == Goal.FLAG) {
            return remark("instead." + exercise.goal().key(), Mark.SAFE.on(cell));
        }
        return play(List.of(cell));
    }

    /** Flags a covered cell. Every flag on the board is right, so none is taken off. */
    public Reply flag(int cell) {
        if (position().isFlagged(cell)) {
            return remark("flag.stays", Mark.MINE.on(cell));
        }
        Odds.Exact odds = board.odds();
        if (!odds.isMine(cell)) {
            return new Reply(Kind.WRONG, WrongMove.flagging(position(), cell, answersLeft()));
        }
        board = new FlaggedPosition(position().with(cell, Position.FLAGGED));
        if (exercise.goal() == Goal.SAVE) {
            return counted();
        }
        if (exercise.goal() != Goal.FLAG) {
            return remark("flag.right", Mark.MINE.on(cell));
        }
        // Any certain mine counts, also one that another number shows.
        clicks++;
        int left = exercise.answers().size() - clicks;
        return left == 0
                ? Reply.of(Kind.SOLVED, "solved.flag").framing(answersLeft().isEmpty() ? exercise.numbers() : List.of())
                : remark("flag.more", Mark.MINE.on(cell), left);
    }

    /** Opens the cells around a number, if it has all its flags. */
    public Reply chord(int number) {
        if (!board.isLive(number)) {
            return remark("chord.nothing", Mark.SUBJECT.on(number));
        }
        if (exercise.goal() == Goal.READ || exercise.goal() == Goal.FLAG) {
            // These lessons come before the one on chords, and a beginner's click on a number is a slip.
            return remark("chord.early", Mark.SUBJECT.on(number));
        }
        if (board.lacking(number) > 0) {
            return remark("chord.flags", Mark.NUMBER.on(number), position().value(number));
        }
        return play(board.blanks(number));
    }

    /** Gives the answer and its reason. Unless the numbers to look at are framed already, it starts with them alone. */
    public Reply hint() {
        Explanation answer = answer();
        return new Reply(Kind.REMARK, opening.explanation().numbers().isEmpty() ? answer.withNudge() : answer);
    }

    private Explanation answer() {
        List<Integer> numbers = exercise.numbers();
        return switch (exercise.goal()) {
            case READ, FLAG, PATTERN, CHAIN, COUNT -> board.reason(answersLeft());
            case CHORD ->
                Explanation.of(Reply.step(
                                "answer.chord",
                                Mark.NUMBER.on(numbers),
                                position().value(numbers.get(0)),
                                Mark.SAFE.on(answersLeft()))
                        .showing(Mark.MINE.on(board.flags(numbers.get(0)))));
            case GUESS -> {
                Odds.Exact odds = board.odds();
                yield Explanation.of(
                        Reply.step("answer.guess", Mark.GUESS.on(safest(odds)), percent(odds, safest(odds))));
            }
            case TOSS ->
                Explanation.of(Reply.step("answer.toss", Mark.GUESS.on(exercise.answers()))
                        .showing(Mark.NUMBER.on(numbers)));
            case SAVE -> bestWay(Kind.REMARK, "answer.").explanation();
        };
    }

    private List<Integer> answersLeft() {
        return exercise.answers().stream().filter(board::isBlank).toList();
    }

    private boolean isToBeFlagged(int mine) {
        return exercise.goal() == Goal.FLAG
                || exercise.goal() == Goal.SAVE
                        && exercise.clicksWithChord() < exercise.answers().size()
                        && position().size().isNear(exercise.numbers().get(0), mine);
    }

    private Reply play(List<Integer> safe) {
        FlaggedPosition before = board;
        board = new FlaggedPosition(board.opening(safe, exercise.mines()));
        if (exercise.goal() == Goal.SAVE) {
            return counted();
        }
        if (exercise.goal() == Goal.CHORD) {
            return Reply.of(Kind.SOLVED, "solved.chord");
        }
        int cell = safe.get(0);
        List<Integer> satisfied = before.around(cell)
                .filter(number -> before.isLive(number) && before.lacking(number) == 0)
                .boxed()
                .toList();
        if (exercise.goal() == Goal.READ && !satisfied.isEmpty()) {
            return Reply.of(Kind.SOLVED, "solved.read", Mark.SAFE.on(cell)).framing(satisfied);
        }
        boolean meant = exercise.answers().contains(cell)
                || exercise.numbers().stream()
                        .anyMatch(number -> position().size().isNear(number, cell));
        return Reply.of(Kind.SOLVED, meant ? "solved.open" : "solved.other", Mark.SAFE.on(cell))
                .framing(exercise.numbers());
    }

    private Reply counted() {
        clicks++;
        if (exercise.answers().stream().allMatch(position()::isOpen)) {
            return Reply.of(Kind.SOLVED, "solved.save").framing(exercise.numbers());
        }
        if (clicks < exercise.fewestClicks()) {
            return remark("clicks", clicks).framing(exercise.numbers());
        }
        return bestWay(Kind.WRONG, "wrong.").framing(exercise.numbers());
    }

    private Reply bestWay(Kind kind, String prefix) {
        String way = exercise.clicksWithChord() < exercise.answers().size() ? "byChord" : "byClicks";
        return Reply.of(
                kind,
                prefix + way,
                Mark.NUMBER.on(exercise.numbers()),
                exercise.clicksWithChord(),
                exercise.answers().size());
    }

    /** A good guess is not opened: whether it would have hit a mine says nothing about the choice. */
    private Reply guess(int cell, Odds.Exact odds) {
        String goal = exercise.goal().key();
        if (exercise.answers().contains(cell)) {
            return Reply.of(Kind.SOLVED, "solved." + goal, Mark.GUESS.on(cell), percent(odds, cell));
        }
        Reply fault = Reply.of(
                Kind.WRONG, "wrong." + goal, Mark.SUBJECT.on(cell), percent(odds, cell), percent(odds, safest(odds)));
        return new Reply(Kind.WRONG, fault.explanation().then(answer()));
    }

    private int safest(Odds.Exact odds) {
        return exercise.answers().stream()
                .min(Comparator.comparingDouble(odds::probability))
                .orElseThrow();
    }

    private static long percent(Odds.Exact odds, int cell) {
        return Math.round(100 * odds.probability(cell));
    }

    /** Returns the numbers that stay framed through the exercise. */
    private List<Integer> framed() {
        return opening.explanation().numbers().isEmpty() ? List.of() : exercise.numbers();
    }

    private Reply remark(String key, Object... arguments) {
        return Reply.of(Kind.REMARK, key, arguments).framing(framed());
    }
}
