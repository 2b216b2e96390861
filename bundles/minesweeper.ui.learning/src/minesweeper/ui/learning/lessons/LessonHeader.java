package minesweeper.ui.learning.lessons;

import minesweeper.engine.text.Texts;
import minesweeper.teaching.lessons.LessonStep;
import minesweeper.ui.board.canvas.Look;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The lesson's name, and the step that the player has reached. */
final class LessonHeader {
    private static final Texts TEXTS = Texts.of(LessonHeader.class);

    private final Label label;

    LessonHeader(Composite parent) {
        label = new Label(parent, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(label);
    }

    void show(LessonStep step) {
        label.setText(TEXTS.get("lessons.step", step.lesson().title(), step.index() + 1, LessonStep.PER_LESSON));
        label.requestLayout();
    }

    void setLook(Look look) {
        label.setBackground(look.backdrop());
        label.setForeground(look.quietText());
    }
}
