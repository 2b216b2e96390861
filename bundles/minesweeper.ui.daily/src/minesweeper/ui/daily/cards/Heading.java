package minesweeper.ui.daily.cards;

import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.ui.records.Palette;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A section's title, with a figure at its right and perhaps a sentence below. */
public final class Heading extends Canvas {
    private static final int ICON = 16;
    private static final int GAP = 4;

    private final Fonts fonts;
    private final Font font;
    private String title = "";
    private Card.Badge icon = (gc, square, palette) -> {};
    private String figure = "";
    private String sentence = "";

    public Heading(Composite parent, Function<Fonts, Font> kind, int spaceAbove) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        fonts = Fonts.of(this);
        font = kind.apply(fonts);
        Column.add(this).verticalIndent = spaceAbove;
        addListener(SWT.Paint, event -> paint(event.gc));
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = spoken()));
    }

    public void setWords(String newTitle, String newSentence) {
        title = newTitle;
        sentence = newSentence;
        redraw();
    }

    public void setFigure(Card.Badge newIcon, String newFigure) {
        icon = newIcon;
        figure = newFigure;
        redraw();
    }

    public String spoken() {
        return Stream.of(title, figure, sentence)
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        int width = Math.max(widthHint, 100);
        int below = sentence.isEmpty() ? 0 : Fonts.height(fonts.small(), sentence, width - GAP);
        return new Point(width, Fonts.height(font, title, titleWidth(width)) + below);
    }

    private int figureWidth() {
        return figure.isEmpty() ? 0 : Fonts.width(fonts.bold(), figure) + ICON + 2 * GAP;
    }

    private int titleWidth(int width) {
        return width - figureWidth() - GAP;
    }

    private void paint(GC gc) {
        Palette palette = Palette.of(this);
        int width = getSize().x;
        int height = Fonts.write(gc, font, title, new Point(GAP / 2, 0), titleWidth(width));
        int left = width - figureWidth();
        gc.setFont(fonts.bold());
        int line = gc.stringExtent(title).y;
        gc.drawString(figure, left + ICON + GAP, 0, true);
        gc.setForeground(Badges.quiet(palette));
        Fonts.write(gc, fonts.small(), sentence, new Point(GAP / 2, height), width - GAP);
        icon.paint(gc, new Rectangle(left, (line - ICON) / 2 - 1, ICON, ICON), palette);
    }
}
