package minesweeper.app.help;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.app.keys.KeyMap;
import minesweeper.app.keys.KeyNames;
import minesweeper.app.text.Messages;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.keys.IBindingService;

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
        String[] sections = {Messages.howToPlayAim, Messages.howToPlayMouse, keysSection(), Messages.howToPlayMore};
        text.setText(String.join("\n\n", sections));
        int start = 0;
        for (String section : sections) {
            // The first line of a section is its heading.
            text.setStyleRange(new StyleRange(start, section.indexOf('\n'), null, null, SWT.BOLD));
            start += section.length() + 2;
        }
    }

    private static String keysSection() {
        return NLS.bind(Messages.howToPlayKeys, new Object[] {
            keysOf("cursorLeft", "cursorRight", "cursorUp", "cursorDown"),
            keysOf("openCell"),
            keysOf("markCell"),
            keysOf("newGame"),
            keysOf("pause")
        });
    }

    /** Asks the key map, since the board's keys are not active while a dialog is. */
    private static String keysOf(String... names) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        var map = new KeyMap(workbench.getService(IBindingService.class).getBindings());
        ICommandService commands = workbench.getService(ICommandService.class);
        List<KeySequence> keys = Stream.of(names)
                .map(name -> new ParameterizedCommand(commands.getCommand("minesweeper." + name), null))
                .flatMap(command -> map.keysOf(command).stream())
                .toList();
        return keys.isEmpty() ? Messages.howToPlayNoKey : KeyNames.of(keys);
    }
}
