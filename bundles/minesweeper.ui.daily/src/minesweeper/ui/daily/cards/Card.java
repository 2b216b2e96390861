package minesweeper.ui.daily.cards;

import minesweeper.ui.board.draw.Pens;
import minesweeper.ui.records.Palette;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;

/** Something to play with one click: a picture, a title, and how it stands. */
public final class Card extends Pressable {
    /** Draws into the square at a card's left. */
    public interface Badge {
        void paint(GC gc, Rectangle square, Palette palette);
    }

    private static final int MARGIN = 8;
    private static final int BADGE = 32;
    private static final int ARROW = 14;

    /** A narrower card gives the arrow's room to its words. */
    private static final int WIDTH_FOR_ARROW = 230;

    private final Fonts fonts;
    private Badge badge = (gc, square, palette) -> {};
    private String title = "";
    private String detail = "";

    public Card(Composite parent, Runnable play) {
        super(parent, play);
        fonts = Fonts.of(this);
        Column.add(this);
    }

    public void show(Badge newBadge, String newTitle, String newDetail) {
        badge = newBadge;
        title = newTitle;
        detail = newDetail;
        redraw();
    }

    @Override
    public String spoken() {
        return title + ": " + detail;
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        int width = widthHint == SWT.DEFAULT ? WIDTH_FOR_ARROW : widthHint;
        return new Point(width, Math.max(BADGE, wordsHeight(width)) + 2 * MARGIN - 2);
    }

    @Override
    protected double shade() {
        return 0.06;
    }

    private static int wordsWidth(int width) {
        return width - BADGE - 3 * MARGIN - (width >= WIDTH_FOR_ARROW ? ARROW : -2);
    }

    private int wordsHeight(int width) {
        return Fonts.height(fonts.bold(), title, wordsWidth(width))
                + Fonts.height(fonts.small(), detailIn(width), wordsWidth(width));
    }

    /** A detail that is too long for a line breaks between its parts. */
    private String detailIn(int width) {
        return Fonts.width(fonts.small(), detail) > wordsWidth(width) ? detail.replace(" · ", "\n") : detail;
    }

    @Override
    protected void paint(GC gc, Palette palette) {
        Point size = getSize();
        badge.paint(gc, new Rectangle(MARGIN, (size.y - BADGE) / 2, BADGE, BADGE), palette);
        int left = BADGE + 2 * MARGIN;
        int top = (size.y - wordsHeight(size.x)) / 2;
        gc.setForeground(palette.text());
        top += Fonts.write(gc, fonts.bold(), title, new Point(left, top), wordsWidth(size.x));
        gc.setForeground(Badges.quiet(palette));
        Fonts.write(gc, fonts.small(), detailIn(size.x), new Point(left, top), wordsWidth(size.x));
        if (size.x >= WIDTH_FOR_ARROW) {
            Pens.at(gc, size.x - ARROW - MARGIN, (size.y - ARROW) / 2f, ARROW)
                    .fill(
                            Badges.rgb(isHovered() ? palette.accent() : palette.tint(palette.text(), 0.35)),
                            "M22 12L88 50L22 88Z");
        }
    }
}
