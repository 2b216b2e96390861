package minesweeper.teaching.journey;

import minesweeper.engine.text.Texts;

/** The first stage, for someone who has never seen the game. A {@link FirstGame} plays it. */
public record LessonZero() implements Stage {
    private static final Texts TEXTS = Texts.of(LessonZero.class);

    @Override
    public String id() {
        return "first-click";
    }

    @Override
    public String title() {
        return TEXTS.get("zero.title");
    }

    @Override
    public String summary() {
        return TEXTS.get("zero.summary");
    }
}
