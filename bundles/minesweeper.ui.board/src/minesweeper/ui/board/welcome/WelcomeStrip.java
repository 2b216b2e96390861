package minesweeper.ui.board.welcome;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.TabTrace;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** Offers the ways in, over the board of the very first start. The board can be played meanwhile. */
public final class WelcomeStrip {
    private static final Texts TEXTS = Texts.of(WelcomeStrip.class);

    /** The preference that is set once it has been shown. */
    private static final String WELCOMED = "welcomed";

    private static final int GAP = 8;
    private static final int WIDEST = 720;

    /** In a lower window the explanations would cost the board too much, and are left to the tooltips. */
    private static final int ROOMY_WINDOW = 480;

    private final BoardTab tab;
    private final Composite strip;

    private WelcomeStrip(BoardTab tab) {
        this.tab = tab;
        strip = tab.frame().addBanner();
        int gap = isRoomy() ? GAP : GAP / 2;
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(GAP, gap)
                .spacing(GAP, gap)
                .applyTo(strip);
        Label greeting = new Label(strip, SWT.WRAP | SWT.CENTER);
        greeting.setText(TEXTS.get("welcome"));
        greeting.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(greeting);
        Label close = new Label(strip, SWT.NONE);
        close.setText("×");
        close.setToolTipText(TEXTS.get("welcomeClose"));
        close.setCursor(strip.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        close.addListener(SWT.MouseUp, event -> UiThread.later(strip, this::close));
        GridDataFactory.swtDefaults().align(SWT.END, SWT.BEGINNING).applyTo(close);
        addWays();
        tint(strip);
        tab.services().settings().listen(strip, event -> {
            UiThread.later(strip, () -> tint(strip));
            if (event.getProperty().equals(Settings.BOARD_ONLY)) {
                UiThread.later(strip, this::close);
            }
        });
        tab.frame().layOut();
    }

    /** Shows it unless it has been shown before. */
    public static void offer(BoardTab tab) {
        IPreferenceStore store = tab.services().settings().store();
        if (!store.getBoolean(WELCOMED) && !store.getBoolean(Settings.BOARD_ONLY)) {
            store.setValue(WELCOMED, true);
            new WelcomeStrip(tab);
        }
    }

    private boolean isRoomy() {
        return tab.panel().getShell().getSize().y >= ROOMY_WINDOW;
    }

    private void tint(Control control) {
        if (!(control instanceof Button)) {
            control.setBackground(tab.panel().cells().look().banner());
        }
        if (control instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(this::tint);
        }
    }

    private void addWays() {
        List<WayIn> ways = WayIn.offered(tab.page());
        Composite row = new Composite(strip, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(ways.size())
                .equalWidth(true)
                .spacing(2 * GAP, 2)
                .applyTo(row);
        GridDataFactory.swtDefaults()
                .span(2, 1)
                .align(SWT.CENTER, SWT.CENTER)
                .grab(true, false)
                .applyTo(row);
        ways.forEach(way -> addButton(row, way));
        if (isRoomy()) {
            for (WayIn way : ways) {
                Label explanation = new Label(row, SWT.WRAP | SWT.CENTER);
                explanation.setText(way.explanation());
                GridDataFactory.fillDefaults()
                        .grab(true, false)
                        .hint(WIDEST / 3, SWT.DEFAULT)
                        .applyTo(explanation);
            }
        }
    }

    private void addButton(Composite row, WayIn way) {
        Button button = new Button(row, SWT.PUSH);
        button.setText(way.label());
        button.setToolTipText(way.explanation());
        GridDataFactory.fillDefaults().grab(true, false).applyTo(button);
        button.addListener(SWT.Selection, event -> UiThread.later(strip, () -> choose(way)));
        TabTrace.follow(button, "welcome " + way.name().toLowerCase(Locale.ROOT));
    }

    private void choose(WayIn way) {
        close();
        if (way != WayIn.CLASSIC) {
            way.take(tab.page());
        }
    }

    private void close() {
        strip.dispose();
        tab.frame().layOut();
        tab.panel().setFocus();
    }
}
