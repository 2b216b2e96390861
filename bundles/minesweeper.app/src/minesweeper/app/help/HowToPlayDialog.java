package minesweeper.app.help;

import minesweeper.app.text.Messages;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** The rules and controls, on one page. */
public final class HowToPlayDialog extends ReadingDialog {
    public HowToPlayDialog(Shell parent) {
        super(parent, Messages.howToPlayTitle);
    }

    @Override
    void fill(Composite area) {
        var text = new StyledText(area, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
        text.setMargins(18, 14, 18, 14);
        text.setLineSpacing(3);
        text.setAlwaysShowScrollBars(false);
        text.setCaret(null);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(88), convertHeightInCharsToPixels(30))
                .applyTo(text);
        String[] sections = {
            Messages.howToPlayAim, Messages.howToPlayMouse, Messages.howToPlayKeys, Messages.howToPlayMore
        };
        text.setText(String.join("\n\n", sections));
        int start = 0;
        for (String section : sections) {
            // The first line of a section is its heading.
            text.setStyleRange(new StyleRange(start, section.indexOf('\n'), null, null, SWT.BOLD));
            start += section.length() + 2;
        }
    }
}
