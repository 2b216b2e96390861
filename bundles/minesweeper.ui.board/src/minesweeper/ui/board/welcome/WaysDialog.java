package minesweeper.ui.board.welcome;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.tab.TabTrace;
import minesweeper.ui.services.widgets.FittingDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;

/** A button for each way to play, beside all that it changes. */
final class WaysDialog extends FittingDialog {
    private static final Texts TEXTS = Texts.of(WaysDialog.class);
    private static final int TEXT_COLUMNS = 58;
    private static final int BUTTON_COLUMNS = 14;

    private final IWorkbenchPage page;
    private Optional<WayIn> chosen = Optional.empty();

    WaysDialog(IWorkbenchPage page) {
        super(page.getWorkbenchWindow().getShell());
        this.page = page;
    }

    Optional<WayIn> ask() {
        open();
        return chosen;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText(TEXTS.get("waysTitle"));
        var area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(16, 14)
                .spacing(16, 18)
                .applyTo(area);
        WayIn.offered(page).forEach(way -> add(area, way));
        Label footnote = new Label(area, SWT.WRAP);
        footnote.setText(TEXTS.get("waysFootnote"));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .hint(convertWidthInCharsToPixels(TEXT_COLUMNS + BUTTON_COLUMNS), SWT.DEFAULT)
                .applyTo(footnote);
        return area;
    }

    @Override
    @NonNullByDefault({})
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false)
                .setFocus();
    }

    private void add(Composite area, WayIn way) {
        Button button = new Button(area, SWT.PUSH);
        button.setText(way.label());
        button.getAccessible()
                .addAccessibleListener(AccessibleListener.getDescriptionAdapter(event -> event.result = way.changes()));
        GridDataFactory.fillDefaults().align(SWT.FILL, SWT.BEGINNING).applyTo(button);
        button.addListener(SWT.Selection, event -> {
            chosen = Optional.of(way);
            okPressed();
        });
        TabTrace.follow(button, "way " + way.id());
        Label changes = new Label(area, SWT.WRAP);
        changes.setText(way.changes());
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(convertWidthInCharsToPixels(TEXT_COLUMNS), SWT.DEFAULT)
                .applyTo(changes);
    }
}
