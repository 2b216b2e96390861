package minesweeper.ui.analysis.coach;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.solver.coach.Finding;
import minesweeper.solver.coach.Review;
import minesweeper.solver.hints.Words;
import minesweeper.ui.analysis.Messages;
import minesweeper.ui.board.draw.Pen;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A game from start to end, with mistakes as marks above the line and lost time as marks below it. */
final class Timeline extends Canvas {
    private static final int MARK = 14;
    private static final int LINE_Y = MARK + 3;
    private static final int SLATE = 0x7C8798;

    private final Review review;

    Timeline(Composite parent, Review review, Consumer<Finding> clicks) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.review = review;
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = Messages.timeline));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> findingAt(event.x, event.y).ifPresent(clicks));
        addListener(SWT.MouseMove, event -> {
            Optional<Finding> under = findingAt(event.x, event.y);
            setToolTipText(under.map(Timeline::heading).orElse(""));
            setCursor(getDisplay().getSystemCursor(under.isPresent() ? SWT.CURSOR_HAND : SWT.CURSOR_ARROW));
        });
    }

    static String heading(Finding finding) {
        return time(finding.timeMs()) + " · " + finding.kind().label();
    }

    static String time(long millis) {
        return NLS.bind(Messages.seconds, Words.seconds(millis));
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return new Point(
                Math.max(widthHint, 2 * MARK),
                2 * LINE_Y + 2 * getFont().getFontData()[0].getHeight());
    }

    private Optional<Finding> findingAt(int x, int y) {
        return review.findings().stream()
                .filter(finding -> distance(finding, x, y) <= MARK)
                .min(Comparator.comparingDouble(finding -> distance(finding, x, y)));
    }

    private double distance(Finding finding, int x, int y) {
        Point centre = centre(finding);
        return Math.hypot(centre.x - x, centre.y - y);
    }

    private Point centre(Finding finding) {
        int x = MARK / 2 + (int) ((getSize().x - MARK) * finding.timeMs() / Math.max(1, review.timeMs()));
        boolean lostTime = finding.kind() == Finding.Kind.HESITATION || finding.kind() == Finding.Kind.WASTED_CLICKS;
        return new Point(x, lostTime ? 2 * LINE_Y - MARK / 2 : MARK / 2);
    }

    private void paint(GC gc) {
        int width = getSize().x;
        String end = time(review.timeMs());
        gc.drawString("0", MARK / 4, 2 * LINE_Y, true);
        gc.drawString(end, width - gc.stringExtent(end).x, 2 * LINE_Y, true);
        gc.setBackground(Pen.color(SLATE));
        gc.fillRectangle(MARK / 2, LINE_Y - 1, width - MARK, 2);
        for (Finding finding : review.findings()) {
            Point centre = centre(finding);
            Pen pen = new Pen(gc, centre.x - MARK / 2f, centre.y - MARK / 2f, MARK);
            switch (finding.kind()) {
                case NEEDLESS_GUESS -> pen.fill(0xE5484D, "M0 8L100 8L50 100Z");
                case POOR_GUESS -> pen.fill(0xF0A81C, "M0 8L100 8L50 100Z");
                case FORCED_GUESS -> pen.ring(SLATE, 16, 50, 50, 38);
                case WRONG_FLAG -> pen.stroke(0xE5484D, 18, "M15 15L85 85M85 15L15 85");
                case WASTED_CLICKS -> pen.fill(SLATE, "M15 15L85 15L85 85L15 85Z");
                case HESITATION -> pen.disc(0x3B82F6, 50, 50, 44);
            }
        }
    }
}
