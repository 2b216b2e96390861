package minesweeper.ui.records;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** Shows a sentence in the place of a control that has nothing to show. */
public final class Placeholder {
    private final Composite stack;
    private final StackLayout layout = new StackLayout();
    private final Composite page;
    private final Label sentence;

    public Placeholder(Composite parent) {
        stack = new Composite(parent, SWT.NONE);
        stack.setLayout(layout);

        page = new Composite(stack, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(16, 8).applyTo(page);
        sentence = new Label(page, SWT.WRAP | SWT.CENTER);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, true)
                .applyTo(sentence);
    }

    /** Returns the parent for the control that this stands in for. */
    public Composite parent() {
        return stack;
    }

    public void say(String text) {
        sentence.setText(LegacyActionTools.escapeMnemonics(text));
        page.layout();
        show(page);
    }

    public void show(Control control) {
        if (layout.topControl != control) {
            layout.topControl = control;
            stack.layout();
        }
    }
}
