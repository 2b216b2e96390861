package minesweeper.ui.board.welcome;

import java.util.stream.Stream;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.TabTrace;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;

/**
 * Offers the ways in at the very first start. It stands in the room that is kept for words under the board, so it can
 * go at the first click without moving a cell.
 */
public final class WelcomeStrip implements BoardTab.Listener {
    private static final Texts TEXTS = Texts.of(WelcomeStrip.class);

    /** The preference that is set once it has been shown. */
    private static final String WELCOMED = "welcomed";

    private static final int GAP = 6;
    private static final int WIDEST_CARD = 250;
    private static final int HIGHEST_CARD = 96;
    private static final int LOWEST_CARD = 22;

    private final BoardTab tab;
    private final Composite strip;
    private final Listener yieldToWords = event -> closeSoon();

    private WelcomeStrip(BoardTab tab) {
        this.tab = tab;
        strip = new Composite(tab.panel(), SWT.NO_FOCUS | SWT.NO_BACKGROUND | SWT.DOUBLE_BUFFERED);
        strip.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = TEXTS.get("welcome")));
        for (WayIn way : WayIn.offered(tab.page())) {
            var card =
                    new WayCard(strip, tab.panel().cells()::look, way, () -> UiThread.later(strip, () -> choose(way)));
            TabTrace.follow(card, "welcome " + way.id());
        }
        strip.addListener(SWT.Resize, event -> arrange());
        strip.addListener(SWT.Paint, event -> paint(event.gc));
        tab.addListener(this);
        tab.panel().caption().addListener(SWT.Modify, yieldToWords);
        tab.services().settings().listen(strip, event -> {
            if (event.getProperty().equals(Settings.BOARD_ONLY)
                    || event.getProperty().equals(Settings.WAY)) {
                closeSoon();
            }
            Stream.of(strip.getChildren()).forEach(Control::redraw);
        });
        tab.panel().setCover(strip);
    }

    /** Shows it unless it has been shown before. */
    public static void offer(BoardTab tab) {
        IPreferenceStore store = tab.services().settings().store();
        if (!store.getBoolean(WELCOMED) && !store.getBoolean(Settings.BOARD_ONLY)) {
            store.setValue(WELCOMED, true);
            new WelcomeStrip(tab);
        }
    }

    @Override
    public void positionChanged() {
        if (tab.activity().game().status() != Status.FRESH) {
            tab.afterPaint(() -> {
                if (!strip.isDisposed()) {
                    close();
                    tellWhereItWent();
                }
            });
        }
    }

    private void tellWhereItWent() {
        if (tab.panel().caption().text().isEmpty()) {
            tab.say(TEXTS.get("welcomeGone"));
        }
    }

    /** Returns the height of the greeting, which is left out where it would crowd out the buttons. */
    private int greetingHeight() {
        GC gc = new GC(strip);
        Point words = gc.stringExtent(TEXTS.get("welcome"));
        gc.dispose();
        Point room = strip.getSize();
        return words.x <= room.x && words.y + LOWEST_CARD + GAP <= room.y ? words.y + GAP : 0;
    }

    /** The room is under the board as a rule, and beside it in a low window. */
    private void arrange() {
        Point room = strip.getSize();
        Control[] cards = strip.getChildren();
        int top = Math.max(GAP / 2, greetingHeight());
        int columns = room.x >= 2 * room.y ? cards.length : 1;
        int rows = cards.length / columns;
        int width = Math.min(WIDEST_CARD, (room.x - GAP) / columns);
        int height = Math.min(HIGHEST_CARD, (room.y - top) / rows);
        int left = (room.x - columns * width + GAP) / 2;
        for (int i = 0; i < cards.length; i++) {
            cards[i].setBounds(left + i % columns * width, top + i / columns * height, width - GAP, height - GAP / 2);
        }
    }

    private void paint(GC gc) {
        Look look = tab.panel().cells().look();
        gc.setBackground(look.backdrop());
        gc.fillRectangle(strip.getClientArea());
        if (greetingHeight() > 0) {
            String greeting = TEXTS.get("welcome");
            gc.setForeground(look.text());
            gc.drawString(greeting, (strip.getSize().x - gc.stringExtent(greeting).x) / 2, GAP / 2, true);
        }
    }

    private void choose(WayIn way) {
        close();
        tab.panel().setFocus();
        way.take(tab.page());
    }

    private void closeSoon() {
        UiThread.later(strip, this::close);
    }

    private void close() {
        tab.removeListener(this);
        tab.panel().caption().removeListener(SWT.Modify, yieldToWords);
        strip.dispose();
        Trace.line("welcome gone");
    }
}
