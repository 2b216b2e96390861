package minesweeper.ui.learning.map;

import java.util.function.Consumer;
import java.util.stream.Stream;
import minesweeper.teaching.journey.Chapter;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.JourneyProgress;
import minesweeper.teaching.journey.Stage;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/** The map, on which any stage can be chosen by mouse or keyboard. */
public final class JourneyMap extends Canvas {
    private static final int NONE = -1;
    private static final int LAST = Journey.STAGES.size() - 1;

    private final Settings settings;
    private final Consumer<Stage> chosen;
    private final ScrollBar bar;
    private final int line;
    private final MapSpeech speech;
    private JourneyProgress progress = JourneyProgress.NONE;
    private int current = NONE;
    private int selected;
    private int pointed = NONE;
    private int pressed = NONE;
    private int top;

    /** The ring of the focus shows only once a key was used, as the board's cursor does. */
    private boolean steered;

    public JourneyMap(Composite parent, Settings settings, Consumer<Stage> chosen) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.V_SCROLL);
        this.settings = settings;
        this.chosen = chosen;
        GC gc = new GC(this);
        gc.setFont(JFaceResources.getDefaultFont());
        line = gc.getFontMetrics().getHeight();
        gc.dispose();
        bar = getVerticalBar();
        speech = new MapSpeech(this);
        bar.addListener(SWT.Selection, event -> scrollTo(bar.getSelection()));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.Resize, event -> centre());
        addListener(SWT.MouseMove, event -> point(indexAt(event)));
        addListener(SWT.MouseExit, event -> point(NONE));
        addListener(SWT.MouseDown, event -> pressed = event.button == 1 && event.count == 1 ? indexAt(event) : NONE);
        addListener(SWT.MouseUp, this::release);
        addListener(SWT.KeyDown, this::press);
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        addListener(SWT.FocusIn, event -> {
            steered = pointed == NONE;
            select(selected);
        });
        addListener(SWT.FocusOut, event -> redraw());
        settings.listen(this, event -> redraw());
    }

    public void show(JourneyProgress fresh) {
        progress = fresh;
        if (current == NONE) {
            selected = fresh.next().map(Journey::numberOf).orElse(LAST + 1) - 1;
            centre();
        }
        redraw();
    }

    /** Marks the stage that is open in the tab, and scrolls to it unless it was just clicked. */
    public void setCurrent(Stage stage) {
        current = Journey.numberOf(stage) - 1;
        selected = current;
        if (pointed != current) {
            centre();
        }
        redraw();
    }

    /** Returns where a stage is on the canvas, which may be out of sight. */
    Rectangle boundsOf(int index) {
        Rectangle bounds = mapLayout().bounds(index);
        bounds.y -= top;
        return bounds;
    }

    String describe(int index) {
        return StageWords.describe(Journey.STAGES.get(index), progress);
    }

    int selected() {
        return selected;
    }

    private MapLayout mapLayout() {
        return new MapLayout(getClientArea().width, line);
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        MapPainter painter = new MapPainter(
                gc, mapLayout(), Look.preferred(settings), progress, new Rectangle(0, top, area.width, area.height));
        painter.paint(current);
        if (pointed != NONE) {
            painter.paintRing(pointed);
        }
        if (steered && isFocusControl()) {
            painter.paintRing(selected);
        }
        if (current != NONE) {
            painter.paintPlayer(current);
        }
        painter.paintTotals(current == NONE ? progress.counted() : progress.countedAt(Journey.STAGES.get(current)));
    }

    /** A little below the middle, since what is to come matters more than what is done. */
    private void centre() {
        scrollTo(Math.round(mapLayout().y(selected)) - getClientArea().height * 3 / 5);
    }

    private void scrollTo(int wanted) {
        int height = getClientArea().height;
        top = Math.max(0, Math.min(wanted, mapLayout().height() - height));
        bar.setValues(top, 0, mapLayout().height(), Math.max(1, height), 2 * line, Math.max(1, height - 4 * line));
        point(NONE);
        redraw();
    }

    private int indexAt(Event event) {
        return event.y < MapPainter.totalsHeight(line)
                ? NONE
                : mapLayout().indexAt(event.x, event.y + top).orElse(NONE);
    }

    private void point(int index) {
        if (index != pointed) {
            pointed = index;
            setCursor(index == NONE ? null : getDisplay().getSystemCursor(SWT.CURSOR_HAND));
            setToolTipText(index == NONE ? null : describe(index));
            redraw();
        }
    }

    private void release(Event event) {
        if (event.button == 1 && pressed != NONE && pressed == indexAt(event)) {
            point(pressed);
            chosen.accept(Journey.STAGES.get(pressed));
        }
    }

    private void press(Event event) {
        int chapter = Journey.chapterOf(Journey.STAGES.get(selected)).ordinal();
        switch (event.keyCode) {
            case SWT.ARROW_UP, SWT.ARROW_RIGHT -> steer(selected + 1);
            case SWT.ARROW_DOWN, SWT.ARROW_LEFT -> steer(selected - 1);
            case SWT.PAGE_UP -> steer(startOf(chapter + 1));
            case SWT.PAGE_DOWN -> steer(startOf(selected == startOf(chapter) ? chapter - 1 : chapter));
            case SWT.HOME -> steer(0);
            case SWT.END -> steer(LAST);
            case SWT.CR, SWT.KEYPAD_CR, SWT.SPACE -> chosen.accept(Journey.STAGES.get(selected));
            default -> {
                return;
            }
        }
        event.doit = false;
    }

    private static int startOf(int chapter) {
        return Stream.of(Chapter.values())
                .limit(Math.max(0, chapter))
                .mapToInt(one -> one.stages().size())
                .sum();
    }

    private void steer(int index) {
        steered = true;
        select(Math.max(0, Math.min(LAST, index)));
        centre();
    }

    private void select(int index) {
        selected = index;
        speech.announce(index);
        redraw();
    }
}
