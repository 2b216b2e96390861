package minesweeper.ui.heroes.result;

import java.util.List;
import java.util.function.Consumer;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.TabTrace;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Asks for a name under the board. It takes no key until it is clicked, so R still watches the game. */
final class NameStrip {
    private static final Texts TEXTS = Texts.of(NameStrip.class);

    private static final int WIDTH = 320;
    private static final Color PAPER = new Color(0xFF, 0xE9, 0xB0);
    private static final Color FIELD = new Color(0xFF, 0xFF, 0xFF);
    private static final Color INK = new Color(0x3D, 0x2E, 0x0A);

    private final BoardTab tab;
    private final Composite strip;
    private final Text name;
    private final String offered;
    private final Consumer<String> onName;
    private String taken;

    NameStrip(BoardTab tab, String lastName, Consumer<String> onName) {
        this.tab = tab;
        this.onName = onName;
        offered = lastName;
        taken = lastName;
        strip = new Composite(tab.panel(), SWT.NO_FOCUS);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(6, 2)
                .spacing(6, 0)
                .applyTo(strip);
        Label question = new Label(strip, SWT.NONE);
        question.setText(TEXTS.get("nameQuestion"));
        name = new Text(strip, SWT.SINGLE);
        name.setTextLimit(Settings.LONGEST_NAME);
        name.setMessage(TEXTS.get("nameHint"));
        name.setText(lastName);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(WIDTH / 2, SWT.DEFAULT)
                .applyTo(name);
        Label close = new Label(strip, SWT.NONE);
        close.setText("×");
        close.setCursor(strip.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        for (Control control : List.of(strip, question, name, close)) {
            control.setBackground(control == name ? FIELD : PAPER);
            control.setForeground(INK);
        }
        listen(question, close);
        tab.panel().setStrip(strip);
        UiThread.later(strip, () -> Trace.line("prompt " + TabTrace.middleOf(name)));
    }

    boolean isInSight() {
        return strip.getVisible();
    }

    /** Takes the name as it stands. */
    void close() {
        if (!strip.isDisposed()) {
            if (name.isFocusControl()) {
                tab.panel().setFocus();
            }
            strip.dispose();
        }
    }

    private void listen(Label question, Label close) {
        tab.yieldKeysTo(name);
        question.addListener(SWT.MouseDown, event -> name.setFocus());
        close.addListener(SWT.MouseUp, event -> UiThread.later(this::close));
        name.addListener(SWT.FocusIn, event -> UiThread.later(name, name::selectAll));
        name.addListener(SWT.DefaultSelection, event -> UiThread.later(this::close));
        // As it is typed, so that closing the window without an answer loses nothing.
        name.addListener(SWT.Modify, event -> {
            if (!name.getText().strip().equals(taken)) {
                taken = name.getText().strip();
                onName.accept(taken);
            }
        });
        name.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                name.setText(offered);
                UiThread.later(this::close);
            }
        });
    }
}
