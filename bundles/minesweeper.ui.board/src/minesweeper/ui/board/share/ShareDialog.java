package minesweeper.ui.board.share;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.widgets.FittingDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** A list of forms, with a line on the chosen one and a preview of it. */
final class ShareDialog extends FittingDialog {
    private static final Texts TEXTS = Texts.of(ShareDialog.class);

    private final List<ShareForm> forms;
    private final String caution;
    private ShareForm chosen;
    private Runnable showChosen = () -> {};

    /** @param caution what sharing does to the game, or an empty string */
    ShareDialog(Shell parent, List<ShareForm> forms, String caution) {
        super(parent);
        this.forms = forms;
        this.caution = caution;
        chosen = forms.get(0);
    }

    Optional<ShareForm> ask() {
        return open() == OK ? Optional.of(chosen) : Optional.empty();
    }

    @Override
    @NonNullByDefault({})
    protected Control createContents(Composite parent) {
        parent.getShell().setText(TEXTS.get("shareTitle"));
        Control contents = super.createContents(parent);
        showChosen.run();
        return contents;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).numColumns = 2;
        ((GridLayout) area.getLayout()).horizontalSpacing = 12;
        var list = new org.eclipse.swt.widgets.List(area, SWT.SINGLE | SWT.BORDER);
        forms.forEach(form -> list.add(form.name()));
        list.select(0);
        GridDataFactory.fillDefaults()
                .span(1, 2)
                .hint(convertWidthInCharsToPixels(20), SWT.DEFAULT)
                .applyTo(list);
        Label explanation = new Label(area, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(convertWidthInCharsToPixels(52), convertHeightInCharsToPixels(2))
                .applyTo(explanation);
        Composite preview = new Composite(area, SWT.NONE);
        preview.setLayout(new FillLayout());
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(52), convertHeightInCharsToPixels(11))
                .applyTo(preview);
        if (!caution.isEmpty()) {
            Label label = new Label(area, SWT.WRAP);
            label.setText(caution);
            label.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
            GridDataFactory.fillDefaults()
                    .span(2, 1)
                    .grab(true, false)
                    .hint(convertWidthInCharsToPixels(72), SWT.DEFAULT)
                    .applyTo(label);
        }

        showChosen = () -> {
            chosen = forms.get(Math.max(0, list.getSelectionIndex()));
            explanation.setText(chosen.explanation());
            Stream.of(preview.getChildren()).forEach(Control::dispose);
            chosen.preview(preview);
            preview.layout();
            getButton(OK).setText(chosen.action());
        };
        list.addListener(SWT.Selection, event -> showChosen.run());
        list.addListener(SWT.DefaultSelection, event -> okPressed());
        return area;
    }
}
