package minesweeper.ui.learning.trainer;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drills;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The choice of drill, pattern and flags, with the line that shows how the player stands. */
final class TrainerControls {
    private static final Texts TEXTS = Texts.of(TrainerControls.class);

    // The entries of the list that come before the patterns.
    private static final int LEARNT = 0;
    private static final int ALL = 1;

    private final TrainerSettings settings;
    private final Map<Button, DrillKind> drills = new HashMap<>();
    private final Combo patterns;
    private final Button flags;
    private final Label standing;
    private DrillKind shown = DrillKind.PATTERNS;

    /** @param start begins a drill afresh, after any choice */
    TrainerControls(Composite parent, TrainerSettings settings, Consumer<DrillKind> start) {

        this.settings = settings;
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(10, 4).applyTo(parent);
        parent.setBackgroundMode(SWT.INHERIT_DEFAULT);
        Composite row = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(6).applyTo(row);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(row);
        for (DrillKind kind : DrillKind.values()) {
            Button choice = new Button(row, SWT.RADIO);
            choice.setText(TEXTS.get("drill." + kind.id()));
            choice.setToolTipText(TEXTS.get("drill." + kind.id() + ".tip"));
            choice.addListener(SWT.Selection, event -> {
                if (choice.getSelection() && kind != shown) {
                    start.accept(kind);
                }
            });
            drills.put(choice, kind);
        }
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
            start.accept(shown);
        });
        flags = new Button(parent, SWT.CHECK);
        flags.setText(TEXTS.get("withFlags"));
        GridDataFactory.swtDefaults().applyTo(flags);
        flags.setToolTipText(TEXTS.get("withFlagsTip"));
        flags.addListener(SWT.Selection, event -> {
            settings.setWithFlags(flags.getSelection());
            start.accept(shown);
        });
        standing = new Label(parent, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .span(2, 1)
                .grab(true, false)
                .applyTo(standing);
    }

    /** @param sprinting a sprint has all patterns, and keeps its flags */
    void show(DrillKind kind, boolean sprinting, String words) {
        drills.forEach((choice, its) -> choice.setSelection(its == kind));
        Optional<Pattern> chosen = sprinting ? Optional.empty() : settings.pattern();
        int mix = !sprinting && settings.keepsToLessons() ? LEARNT : ALL;
        patterns.select(chosen.isPresent() ? ALL + 1 + Drills.PATTERNS.indexOf(chosen.get()) : mix);
        patterns.setEnabled(!sprinting);
        boolean mayFlag = kind != DrillKind.CLEARING || settings.mayFlag();
        flags.setSelection(mayFlag && settings.withFlags());
        flags.setEnabled(mayFlag && !sprinting);
        standing.setText(words);
        if (kind != shown) {
            shown = kind;
            arrange();
        }
    }

    /** Without the list of patterns, the standing takes its place. */
    private void arrange() {
        include(patterns, shown == DrillKind.PATTERNS);
        include(flags, shown != DrillKind.OWN);
        ((GridData) standing.getLayoutData()).horizontalSpan = shown == DrillKind.CLEARING ? 1 : 2;
        if (shown == DrillKind.CLEARING) {
            standing.moveAbove(flags);
        } else {
            standing.moveBelow(flags);
        }
        standing.getParent().getParent().layout(true, true);
    }

    private static void include(Control control, boolean included) {
        control.setVisible(included);
        ((GridData) control.getLayoutData()).exclude = !included;
    }
}
