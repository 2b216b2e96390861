package minesweeper.ui.learning.lessons;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.lessons.Lesson;
import minesweeper.teaching.lessons.LessonStep;
import minesweeper.teaching.progress.LessonsDone;
import minesweeper.ui.learning.exercise.StoredProgress;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.Trace;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The list of lessons, with a tick on those that are done, and the step that the player has reached. */
final class LessonChooser {
    private static final Texts TEXTS = Texts.of(LessonChooser.class);

    private final StoredProgress<LessonsDone> stored;
    private final Combo list;
    private final Label counter;
    private LessonsDone done = LessonsDone.NONE;
    private LessonStep step = new LessonStep(Lesson.NUMBERS, 0);

    LessonChooser(Composite parent, Services services, Consumer<Lesson> chosen) {
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 0).applyTo(parent);
        list = new Combo(parent, SWT.READ_ONLY);
        list.setVisibleItemCount(Lesson.values().length);
        list.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = TEXTS.get("chooser")));
        GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(list);
        list.addListener(SWT.Selection, event -> chosen.accept(Lesson.values()[list.getSelectionIndex()]));
        counter = new Label(parent, SWT.NONE);
        stored = new StoredProgress<>(list, services, List.of(LessonsDone.KIND), LessonsDone::of, this::showDone);
        fill();
    }

    LessonsDone progress() {
        return done;
    }

    /** Runs an action once it is known which lessons are done. */
    void whenReady(Runnable action) {
        stored.whenReady(action);
    }

    void markDone(Lesson lesson) {
        stored.add(LessonsDone.recordOf(lesson.id()));
        showDone(done.with(List.of(lesson)));
    }

    void show(LessonStep reached) {
        step = reached;
        list.select(step.lesson().ordinal());
        counter.setText(TEXTS.get("step", step.index() + 1, LessonStep.PER_LESSON));
        counter.requestLayout();
    }

    private void showDone(LessonsDone lessons) {
        done = lessons;
        fill();
        Trace.line("lessons done=" + String.join(",", done.ids()));
    }

    private void fill() {
        list.setItems(Arrays.stream(Lesson.values())
                .map(lesson ->
                        TEXTS.get(done.isDone(lesson) ? "entryDone" : "entry", lesson.ordinal() + 1, lesson.title()))
                .toArray(String[]::new));
        show(step);
    }
}
