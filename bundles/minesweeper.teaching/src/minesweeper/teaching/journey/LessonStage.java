package minesweeper.teaching.journey;

import minesweeper.engine.text.Texts;
import minesweeper.teaching.lessons.Lesson;
import minesweeper.teaching.lessons.LessonStep;

/** A lesson's place on the journey. */
public record LessonStage(Lesson lesson) implements Stage {
    private static final Texts TEXTS = Texts.of(LessonStage.class);

    @Override
    public String id() {
        return lesson.id();
    }

    @Override
    public String title() {
        return lesson.title();
    }

    @Override
    public String summary() {
        return TEXTS.get("journey.lesson", LessonStep.PER_LESSON);
    }
}
