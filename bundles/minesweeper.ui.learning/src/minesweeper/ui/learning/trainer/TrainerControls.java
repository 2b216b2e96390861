package minesweeper.ui.learning.trainer;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drills;
import minesweeper.teaching.drills.Sprint;
import minesweeper.teaching.drills.TrainingLog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The choice of pattern and flags, over the line that shows the rating or the sprint's score. */
final class TrainerControls {
    private static final Texts TEXTS = Texts.of(TrainerControls.class);

    // The entries of the list that come before the patterns.
    private static final int LEARNT = 0;
    private static final int ALL = 1;

    private final TrainerSettings settings;
    private final TrainerProgress progress;
    private final Combo patterns;
    private final Button flags;
    private final Label standing;

    TrainerControls(Composite parent, TrainerSettings settings, TrainerProgress progress, Runnable changed) {
        this.progress = progress;
        this.settings = settings;
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(10, 4).applyTo(parent);
        parent.setBackgroundMode(SWT.INHERIT_DEFAULT);
        patterns = new Combo(parent, SWT.READ_ONLY);
        patterns.add(TEXTS.get("learntPatterns"));
        patterns.add(TEXTS.get("allPatterns"));
        Drills.PATTERNS.forEach(pattern -> patterns.add(pattern.label()));
        patterns.setVisibleItemCount(patterns.getItemCount());
        patterns.getAccessible()
                .addAccessibleListener(
                        AccessibleListener.getNameAdapter(event -> event.result = TEXTS.get("patternTip")));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(patterns);
        patterns.addListener(SWT.Selection, event -> {
            int index = patterns.getSelectionIndex();
            if (index == LEARNT) {
                settings.keepToLessons();
            } else {
                settings.setPattern(
                        index <= ALL ? Optional.empty() : Optional.of(Drills.PATTERNS.get(index - ALL - 1)));
            }
            changed.run();
        });
        flags = new Button(parent, SWT.CHECK);
        flags.setText(TEXTS.get("withFlags"));
        flags.setToolTipText(TEXTS.get("withFlagsTip"));
        flags.addListener(SWT.Selection, event -> {
            settings.setWithFlags(flags.getSelection());
            changed.run();
        });
        standing = new Label(parent, SWT.NONE);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(standing);
    }

    void show(Optional<Sprint> sprint) {
        Optional<Pattern> chosen = sprint.isPresent() ? Optional.empty() : settings.pattern();
        int mix = sprint.isEmpty() && settings.keepsToLessons() ? LEARNT : ALL;
        patterns.select(chosen.isPresent() ? ALL + 1 + Drills.PATTERNS.indexOf(chosen.get()) : mix);
        patterns.setEnabled(sprint.isEmpty());
        flags.setSelection(settings.withFlags());
        flags.setEnabled(sprint.isEmpty());
        standing.setVisible(progress.isReady());
        TrainingLog log = progress.log();
        standing.setText(
                sprint.isPresent()
                        ? TEXTS.get("sprintStanding", sprint.get().score(), log.bestSprint())
                        : Feedback.standing(log));
    }
}
