package minesweeper.teaching.lessons;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;

/** Supposes a mine on a cell, and follows some numbers one at a time until one of them fails. */
final class Supposition {
    private static final Texts TEXTS = Texts.of(Supposition.class);

    /** Each gets a letter, and more would crowd the board. */
    private static final int MOST_CELLS = 5;

    private final List<Reply.Wording> sentences = new ArrayList<>();
    private final Position position;
    private final FlaggedPosition board;
    private final Set<Integer> mines = new HashSet<>();
    private final Set<Integer> safe = new HashSet<>();

    private Supposition(Position position) {
        this.position = position;
        board = new FlaggedPosition(position);
    }

    /** Returns the story of why the exercise's first answer is safe, or nothing if no number soon fails. */
    static Optional<Reply> refuting(Exercise exercise) {
        return new Supposition(exercise.position()).follow(exercise.answers().get(0), exercise.numbers());
    }

    private Optional<Reply> follow(int cell, List<Integer> numbers) {
        mines.add(cell);
        sentences.add(names -> TEXTS.get("suppose.mine", names.apply(cell)));
        while (numbers.stream().noneMatch(this::fails)) {
            Optional<Integer> next = numbers.stream().filter(this::decides).findFirst();
            if (next.isEmpty()
                    || mines.size() + safe.size() + undecided(next.get()).size() > MOST_CELLS) {
                return Optional.empty();
            }
            List<Integer> cells = undecided(next.get());
            boolean satisfied = lacking(next.get()) == 0;
            (satisfied ? safe : mines).addAll(cells);
            say(satisfied ? "suppose.clears" : "suppose.fills", next.get(), cells);
        }
        int failed = numbers.stream().filter(this::fails).findFirst().orElseThrow();
        say(lacking(failed) < 0 ? "suppose.tooMany" : "suppose.tooFew", failed, List.of(cell));
        Reply.Wording story = names -> Words.sentences(
                sentences.stream().map(sentence -> sentence.with(names)).toList());
        return Optional.of(new Reply(Reply.Kind.REMARK, story, numbers, Optional.empty()));
    }

    private void say(String key, int number, List<Integer> cells) {
        sentences.add(names ->
                TEXTS.get(key, position.value(number), names.apply(number), Words.list(cells, names), cells.size()));
    }

    private boolean fails(int number) {
        return lacking(number) < 0 || lacking(number) > undecided(number).size();
    }

    private boolean decides(int number) {
        int cells = undecided(number).size();
        return cells > 0 && (lacking(number) == 0 || lacking(number) == cells);
    }

    private int lacking(int number) {
        return board.lacking(number)
                - (int) board.blanks(number).stream().filter(mines::contains).count();
    }

    private List<Integer> undecided(int number) {
        return board.blanks(number).stream()
                .filter(cell -> !mines.contains(cell) && !safe.contains(cell))
                .toList();
    }
}
