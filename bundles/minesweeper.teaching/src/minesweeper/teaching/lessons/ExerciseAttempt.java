package minesweeper.teaching.lessons;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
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
    private boolean hinted;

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
            return refuted("wrong.mine", cell, true);
        }
        if (exercise.goal() == Goal.GUESS || exercise.goal() == Goal.TOSS) {
            return guess(cell, odds);
        }
        if (!odds.isSafe(cell)) {
            return refuted(board.around(cell).anyMatch(position()::isOpen) ? "wrong.open" : "wrong.far", cell, true);
        }
        if (exercise.goal() == Goal.CHORD || exercise.goal() == Goal.FLAG) {
            return remark("instead." + exercise.goal().key(), List.of(cell));
        }
        return play(List.of(cell));
    }

    /** Flags a covered cell. Every flag on the board is right, so none is taken off. */
    public Reply flag(int cell) {
        if (position().isFlagged(cell)) {
            return remark("flag.stays", List.of(cell));
        }
        Odds.Exact odds = board.odds();
        if (!odds.isMine(cell)) {
            return refuted(odds.isSafe(cell) ? "wrong.safe" : "wrong.flag", cell, false);
        }
        board = new FlaggedPosition(position().with(cell, Position.FLAGGED));
        if (exercise.goal() == Goal.SAVE) {
            return counted();
        }
        if (exercise.goal() != Goal.FLAG) {
            return remark("flag.right", List.of(cell));
        }
        long left = exercise.answers().stream().filter(board::isBlank).count();
        return left == 0
                ? Reply.of(Kind.SOLVED, "solved.flag", List.of()).framing(exercise.numbers())
                : remark(exercise.answers().contains(cell) ? "flag.more" : "flag.other", List.of(cell), left);
    }

    /** Opens the cells around a number, if it has all its flags. */
    public Reply chord(int number) {
        if (!board.isLive(number)) {
            return remark("chord.nothing", List.of(number));
        }
        if (exercise.goal() == Goal.READ || exercise.goal() == Goal.FLAG) {
            // These lessons come before the one on chords, and a beginner's click on a number is a slip.
            return remark("chord.early", List.of(number));
        }
        if (board.lacking(number) > 0) {
            return remark("chord.flags", List.of(number), position().value(number));
        }
        return play(board.blanks(number));
    }

    /** Frames the numbers to look at; or, if they have been framed, gives the answer and its reason. */
    public Reply hint() {
        boolean first =
                !hinted && opening.framed().isEmpty() && !exercise.numbers().isEmpty();
        hinted = true;
        return (first ? Reply.of(Kind.REMARK, "look", List.of()) : answer()).framing(exercise.numbers());
    }

    private Reply answer() {
        FlaggedPosition start = new FlaggedPosition(exercise.position());
        List<Integer> answers = exercise.answers();
        List<Integer> numbers = exercise.numbers();
        int cell = answers.stream().filter(board::isBlank).findFirst().orElse(answers.get(0));
        return switch (exercise.goal()) {
            case READ, FLAG, CHORD -> {
                int number = numbers.get(numbers.size() - 1);
                yield remark(
                        "answer." + exercise.goal().key(),
                        List.of(number, cell),
                        position().value(number));
            }
            case PATTERN -> {
                boolean asShown =
                        numbers.stream().allMatch(number -> start.flags(number).isEmpty());
                String name = numbers.stream()
                        .map(start::lacking)
                        .map(String::valueOf)
                        .collect(Collectors.joining("-"));
                yield remark(asShown ? "answer.pattern" : "answer.reduced", List.of(cell), name);
            }
            case CHAIN -> Supposition.refuting(exercise).orElse(remark("answer.chain", List.of(cell)));
            case COUNT -> remark("answer.count", List.of(cell), board.minesLeft());
            case GUESS -> {
                Odds.Exact odds = start.odds();
                yield remark("answer.guess", List.of(safest(odds)), percent(odds, safest(odds)));
            }
            case TOSS -> remark("answer.toss", answers);
            case SAVE -> bestWay(Kind.REMARK, "answer.");
        };
    }

    private Reply play(List<Integer> safe) {
        FlaggedPosition before = board;
        board = new FlaggedPosition(board.opening(safe, exercise.mines()));
        if (exercise.goal() == Goal.SAVE) {
            return counted();
        }
        if (exercise.goal() == Goal.CHORD) {
            return Reply.of(Kind.SOLVED, "solved.chord", List.of());
        }
        int cell = safe.get(0);
        List<Integer> satisfied = before.around(cell)
                .filter(number -> before.isLive(number) && before.lacking(number) == 0)
                .boxed()
                .toList();
        if (exercise.goal() == Goal.READ && !satisfied.isEmpty()) {
            return Reply.of(Kind.SOLVED, "solved.read", List.of(cell)).framing(satisfied);
        }
        boolean meant = exercise.answers().contains(cell)
                || exercise.numbers().stream()
                        .anyMatch(number -> position().size().isNear(number, cell));
        return Reply.of(Kind.SOLVED, meant ? "solved.open" : "solved.other", List.of(cell))
                .framing(exercise.numbers());
    }

    private Reply counted() {
        clicks++;
        if (exercise.answers().stream().allMatch(position()::isOpen)) {
            return Reply.of(Kind.SOLVED, "solved.save", List.of()).framing(exercise.numbers());
        }
        if (clicks < exercise.fewestClicks()) {
            return remark("clicks", List.of(), clicks).framing(exercise.numbers());
        }
        return bestWay(Kind.WRONG, "wrong.").framing(exercise.numbers());
    }

    private Reply bestWay(Kind kind, String prefix) {
        String way = exercise.clicksWithChord() < exercise.answers().size() ? "byChord" : "byClicks";
        return Reply.of(
                kind,
                prefix + way,
                exercise.numbers(),
                exercise.clicksWithChord(),
                exercise.answers().size());
    }

    /** A good guess is not opened: whether it would have hit a mine says nothing about the choice. */
    private Reply guess(int cell, Odds.Exact odds) {
        String goal = exercise.goal().key();
        if (exercise.answers().contains(cell)) {
            return Reply.of(Kind.SOLVED, "solved." + goal, List.of(cell), percent(odds, cell));
        }
        return refuted("wrong." + goal, cell, true, percent(odds, cell), percent(odds, safest(odds)));
    }

    private int safest(Odds.Exact odds) {
        return exercise.answers().stream()
                .min(Comparator.comparingDouble(odds::probability))
                .orElseThrow();
    }

    private static long percent(Odds.Exact odds, int cell) {
        return Math.round(100 * odds.probability(cell));
    }

    private Reply refuted(String key, int cell, boolean mine, Object... figures) {
        return Reply.of(Kind.WRONG, key, List.of(cell), figures).showing(Counterexample.of(position(), cell, mine));
    }

    private Reply remark(String key, List<Integer> cells, Object... figures) {
        return Reply.of(Kind.REMARK, key, cells, figures).framing(opening.framed());
    }
}
