package minesweeper.solver.hints;

import minesweeper.engine.text.Texts;

/** The kinds of reasoning that a move can take, easiest first. */
public enum Pattern {
    ONE_NUMBER("one-number"),
    ONE_TWO_ONE("1-2-1"),
    ONE_TWO_TWO_ONE("1-2-2-1"),
    ONE_ONE("1-1"),
    ONE_TWO("1-2"),
    /** Two numbers compared, in a shape that has no name. */
    TWO_NUMBERS("two-numbers"),
    /** More than one comparison, or trying a cell out until the numbers fail. */
    CHAIN("chain"),
    MINE_COUNT("mine-count"),
    /** Nothing is certain. */
    GUESS("guess");

    private static final Texts TEXTS = Texts.of(Pattern.class);

    private final String id;

    Pattern(String id) {
        this.id = id;
    }

    /** Returns the name for programs. */
    public String id() {
        return id;
    }

    /** Tells whether players know the pattern by its numbers, which are then its id. */
    public boolean isNamed() {
        return Character.isDigit(id.charAt(0));
    }

    /** Returns the name for people. */
    public String label() {
        return TEXTS.get("pattern." + id);
    }

    /** Returns a sentence or two that teach the pattern. */
    public String lesson() {
        return TEXTS.get("lesson." + id);
    }
}
