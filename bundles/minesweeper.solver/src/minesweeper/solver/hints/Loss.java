package minesweeper.solver.hints;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Status;
import minesweeper.solver.Odds;

/** The move that opened a mine, and what the player could see before it. Immutable. */
public final class Loss {

    private final Position before;
    private final Minefield field;
    private final List<Integer> minesHit;
    private final OptionalInt chord;

    private Loss(Position before, Minefield field, List<Integer> minesHit, OptionalInt chord) {
        this.before = before;
        this.field = field;
        this.minesHit = minesHit;
        this.chord = chord;
    }

    /** Returns none if the game hit no mine, or if cancelled. */
    public static Optional<Loss> of(Recording recording, BooleanSupplier cancelled) {
        Game game = recording.play(0);
        for (Input input : recording.inputs()) {
            if (cancelled.getAsBoolean()) {
                break;
            }
            Move move = game.apply(input);
            if (game.status() == Status.EXPLODED) {
                Minefield field = recording.minefield();
                List<Integer> hit = Arrays.stream(field.mineCells())
                        .filter(cell -> game.cover(cell) == Cover.OPEN)
                        .boxed()
                        .toList();
                return Optional.of(new Loss(
                        game.after(game.inputs().size() - 1).position(),
                        field,
                        hit,
                        move.action() == Move.Action.CHORD ? OptionalInt.of(move.cell()) : OptionalInt.empty()));
            }
        }
        return Optional.empty();
    }

    public Position before() {
        return before;
    }

    /** Returns the number that was chorded, or else one beside the mine that wrong flags made look finished. */
    public OptionalInt misleadingNumber() {
        if (chord.isPresent()) {
            return chord;
        }
        return Arrays.stream(new Clues(before).touching(minesHit.get(0)))
                .filter(number -> flagsAround(number).count() >= before.value(number))
                .findFirst();
    }

    /** Returns the wrong flags that led to the loss. Those elsewhere on the board did no harm. */
    public List<Integer> wrongFlags() {
        return misleadingNumber().stream()
                .flatMap(this::flagsAround)
                .filter(cell -> !field.isMine(cell))
                .boxed()
                .toList();
    }

    private IntStream flagsAround(int number) {
        return Arrays.stream(new Clues(before).coveredAround(number)).filter(before::isFlagged);
    }

    /** Says which flags were wrong and what came of it. It has no steps if no flag led to the loss. */
    public Explanation blame() {
        List<Integer> flags = wrongFlags();
        if (flags.isEmpty()) {
            return Explanation.NONE;
        }
        int number = misleadingNumber().getAsInt();
        return Explanation.of(Narrator.step(
                chord.isPresent() ? Narrator.touching(before.size(), "lossChord") : "lossMisled",
                Mark.SUBJECT.on(flags),
                flags.size(),
                before.value(number),
                Mark.NUMBER.on(number)));
    }

    /** Returns how the numbers showed that such a flag was wrong, or else that the mine was one, if they did. */
    public Optional<Hint> warning(Odds.Proven odds, BooleanSupplier cancelled) {
        int[] cells = wrongFlags().stream()
                .mapToInt(cell -> cell)
                .filter(odds::isSafe)
                .toArray();
        if (cells.length == 0) {
            cells = minesHit.stream()
                    .mapToInt(cell -> cell)
                    .filter(odds::isMine)
                    .toArray();
        }
        return cells.length == 0 ? Optional.empty() : Optional.of(Hints.simplest(before, odds, cells, cancelled));
    }
}
