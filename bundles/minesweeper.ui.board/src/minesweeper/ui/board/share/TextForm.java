package minesweeper.ui.board.share;

import java.util.function.Supplier;
import minesweeper.engine.text.Texts;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** A form that is copied as text. */
record TextForm(String name, String explanation, Supplier<String> previewed, Runnable copy) implements ShareForm {
    private static final Texts TEXTS = Texts.of(TextForm.class);

    /** A text field takes seconds over the million cells of the largest board. */
    private static final int LONGEST_PREVIEW = 4000;

    @Override
    public void preview(Composite parent) {
        String whole = previewed.get();
        String shown = whole.length() <= LONGEST_PREVIEW ? whole : whole.substring(0, LONGEST_PREVIEW) + "…";
        boolean hasRows = whole.strip().contains("\n");
        Text text = new Text(
                parent, SWT.MULTI | SWT.READ_ONLY | SWT.BORDER | SWT.V_SCROLL | (hasRows ? SWT.H_SCROLL : SWT.WRAP));
        text.setFont(JFaceResources.getTextFont());
        text.setText(shown);
    }

    @Override
    public String action() {
        return TEXTS.get("shareCopy");
    }

    @Override
    public void share() {
        copy.run();
    }
}
