package minesweeper.teaching.journey;

import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.lessons.Lesson;

/**
 * A small board that needs no guess, and does need the idea of the lesson before it.
 *
 * @param start what the player sees before the first move
 */
public record Puzzle(String id, Lesson lesson, Aim aim, int target, Minefield mines, Position start) implements Stage {
    private static final Texts TEXTS = Texts.of(Puzzle.class);

    @Override
    public String title() {
        return TEXTS.get("aim." + aim.key(), target);
    }

    @Override
    public String summary() {
        return TEXTS.get("aim." + aim.key() + ".task", target);
    }

    /** Tells whether the game places the flags, since the player has not yet learnt to. */
    public boolean flagsItself() {
        return lesson == Lesson.NUMBERS;
    }

    /** Returns the idea that the board needs, in a sentence or two. */
    public String tip() {
        return TEXTS.get("tip." + lesson.id());
    }
}
