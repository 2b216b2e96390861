package minesweeper.ui.daily.cards;

import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Controls one under the other, as wide as the view. They scroll if it is too low. */
public final class Column {
    /** In a wide view, such as among the study tools, a card would be a long thin strip. */
    private static final int WIDEST = 360;

    private static final int MARGIN = 8;

    private final ScrolledComposite scrolled;
    private final Composite body;
    private final GridLayout layout = GridLayoutFactory.fillDefaults()
            .margins(MARGIN, MARGIN)
            .spacing(0, 5)
            .create();

    public Column(Composite parent) {
        parent.setLayout(new FillLayout());
        scrolled = new ScrolledComposite(parent, SWT.V_SCROLL);
        body = new Composite(scrolled, SWT.NONE);
        body.setLayout(layout);
        scrolled.setContent(body);
        scrolled.setExpandHorizontal(true);
        scrolled.setExpandVertical(true);
        scrolled.setShowFocusedControl(true);
        scrolled.getVerticalBar().setIncrement(16);
        scrolled.addListener(SWT.Resize, event -> layOut());
    }

    /** Lets a control of the {@link #body} fill its width. */
    public static GridData add(Control control) {
        GridData data = new GridData(SWT.FILL, SWT.TOP, true, false);
        control.setLayoutData(data);
        return data;
    }

    public Composite body() {
        return body;
    }

    /** To be called when words have changed. */
    public void layOut() {
        int width = scrolled.getClientArea().width;
        layout.marginWidth = Math.max(MARGIN, (width - WIDEST) / 2);
        scrolled.setMinHeight(body.computeSize(width, SWT.DEFAULT, true).y);
        body.layout(true, true);
    }
}
