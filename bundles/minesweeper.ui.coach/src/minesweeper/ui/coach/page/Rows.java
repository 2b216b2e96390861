package minesweeper.ui.coach.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.draw.Pens;
import minesweeper.ui.services.jobs.Throttle;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.widgets.Shades;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.ProgressBar;

/** The scrolling body of a page: words, links and charts one under the other. */
public final class Rows extends ScrolledComposite {
    private static final Texts TEXTS = Texts.of(Rows.class);
    private static final int PROGRESS_MS = 300;

    /** In a maximised view, longer lines would be hard to read. */
    private static final int WIDEST = 720;

    private static final int MARGIN = 10;

    /** A link's words, and what it does. */
    public record Action(String words, Runnable run) {}

    private final Composite body;
    private final GridLayout layout = GridLayoutFactory.fillDefaults()
            .margins(MARGIN, MARGIN)
            .spacing(0, 6)
            .create();

    private int laidOutWidth;

    public Rows(Composite parent) {
        super(parent, SWT.V_SCROLL);
        body = new Composite(this, SWT.NONE);
        body.setLayout(layout);
        setContent(body);
        setExpandHorizontal(true);
        setExpandVertical(true);
        setShowFocusedControl(true);
        getVerticalBar().setIncrement(16);
        addListener(SWT.Resize, event -> {
            if (getClientArea().width != laidOutWidth) {
                reflow();
            }
        });
    }

    /** Returns the parent for a chart or a table. */
    public Composite body() {
        return body;
    }

    /** Drops the rows for those that an action makes. */
    public void replace(Runnable filler) {
        for (Control row : body.getChildren()) {
            row.dispose();
        }
        filler.run();
        setOrigin(0, 0);
        reflow();
    }

    public void say(String text) {
        replace(() -> label(text));
    }

    /** Returns what a job reports its share to. The rows give way to a bar only if the job is slow. */
    public DoubleConsumer showProgress(String text, BooleanSupplier wanted, Runnable stop) {
        List<ProgressBar> shown = new ArrayList<>();
        return new Throttle(PROGRESS_MS, this, share -> {
            if (wanted.getAsBoolean()) {
                if (shown.isEmpty()) {
                    replace(() -> shown.add(progressRows(text, stop)));
                }
                shown.get(0).setSelection((int) (share * shown.get(0).getMaximum()));
            }
        });
    }

    private ProgressBar progressRows(String text, Runnable stop) {
        label(text);
        ProgressBar bar = new ProgressBar(body, SWT.SMOOTH);
        stretch(bar, 0);
        Button button = new Button(body, SWT.PUSH);
        button.setText(TEXTS.get("stop"));
        button.addListener(SWT.Selection, event -> stop.run());
        return bar;
    }

    public void title(String text) {
        label(text).setFont(JFaceResources.getBannerFont());
    }

    public void heading(String text) {
        Label heading = label(text);
        heading.setFont(JFaceResources.getBannerFont());
        stretch(heading, 10);
    }

    /** Adds the first line of an entry, with a figure at its right. */
    public void entry(String name, String figure) {
        Composite row = new Composite(body, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        stretch(row, 4);
        Font bold = JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT);
        Label left = new Label(row, SWT.WRAP);
        left.setText(name);
        left.setFont(bold);
        stretch(left, 0);
        Label right = new Label(row, SWT.NONE);
        right.setText(figure);
        GridDataFactory.swtDefaults().align(SWT.END, SWT.BEGINNING).applyTo(right);
    }

    public Label label(String text) {
        Label label = new Label(body, SWT.WRAP);
        label.setText(LegacyActionTools.escapeMnemonics(text));
        stretch(label, 0);
        return label;
    }

    /** Adds a line of links. Their words must not be the player's own, which could be taken for markup. */
    public void links(List<Action> actions) {
        Link link = newLink();
        link.setText(IntStream.range(0, actions.size())
                .mapToObj(i -> "<a href=\"" + i + "\">" + actions.get(i).words.replace(' ', '\u00a0') + "</a>")
                .collect(Collectors.joining("  ·  ")));
        link.addListener(
                SWT.Selection,
                event -> actions.get(Integer.parseInt(event.text)).run.run());
        stretch(link, 0);
    }

    /** Adds a link that makes way for more rows. */
    public void more(String words, Runnable filler) {
        Link link = newLink();
        link.setText("<a>" + words + "</a>");
        stretch(link, 4);
        link.addListener(
                SWT.Selection,
                event -> UiThread.later(link, () -> {
                    int before = body.getChildren().length;
                    filler.run();
                    Control[] rows = body.getChildren();
                    Arrays.stream(rows, before, rows.length).forEach(row -> row.moveAbove(link));
                    link.dispose();
                    reflow();
                }));
    }

    private Link newLink() {
        Link link = new Link(body, SWT.WRAP);
        // The system's own blue is too dim in a window that only we have made dark.
        link.setLinkForeground(Pens.color(Shades.isDark(this) ? 0x8AB4FF : 0x1A5FD0));
        return link;
    }

    private static void stretch(Control control, int spaceAbove) {
        GridDataFactory.fillDefaults().grab(true, false).indent(0, spaceAbove).applyTo(control);
    }

    /** Measuring words is slow on GTK, so the sizes of rows are kept. A row's words never change. */
    private void reflow() {
        laidOutWidth = getClientArea().width;
        int width = Math.max(1, laidOutWidth);
        layout.marginWidth = Math.max(MARGIN, (width - WIDEST) / 2);
        Point before = body.getSize();
        setMinHeight(body.computeSize(width, SWT.DEFAULT, false).y);
        if (body.getSize().equals(before)) {
            body.layout(false);
        }
    }
}
