package minesweeper.ui.learning.lessons;

import java.util.Arrays;
import java.util.function.Consumer;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.lessons.Lesson;
import minesweeper.teaching.lessons.LessonStep;
import minesweeper.teaching.lessons.LessonsDone;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.settings.Settings;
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

    /** A preference, so that a backup holds it. */
    private static final String DONE = "lessonsDone";

    private final Settings settings;
    private final Combo list;
    private final Label counter;
    private LessonStep step = new LessonStep(Lesson.NUMBERS, 0);

    LessonChooser(Composite parent, Settings settings, Consumer<Lesson> chosen) {
        this.settings = settings;
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 0).applyTo(parent);
        list = new Combo(parent, SWT.READ_ONLY);
        list.setVisibleItemCount(Lesson.values().length);
        list.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = TEXTS.get("chooser")));
        GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(list);
        list.addListener(SWT.Selection, event -> chosen.accept(Lesson.values()[list.getSelectionIndex()]));
        counter = new Label(parent, SWT.NONE);
        settings.listen(list, event -> {
            if (event.getProperty().equals(DONE)) {
                fill();
            }
        });
        fill();
    }

    LessonsDone progress() {
        return LessonsDone.parse(settings.store().getString(DONE));
    }

    void markDone(Lesson lesson) {
        settings.store().setValue(DONE, progress().with(lesson).stored());
    }

    void show(LessonStep reached) {
        step = reached;
        list.select(step.lesson().ordinal());
        counter.setText(TEXTS.get("step", step.index() + 1, LessonStep.PER_LESSON));
        counter.requestLayout();
    }

    private void fill() {
        LessonsDone progress = progress();
        list.setItems(Arrays.stream(Lesson.values())
                .map(lesson -> TEXTS.get(
                        progress.isDone(lesson) ? "entryDone" : "entry", lesson.ordinal() + 1, lesson.title()))
                .toArray(String[]::new));
        show(step);
        Trace.line("lessons done=" + progress.stored());
    }
}
