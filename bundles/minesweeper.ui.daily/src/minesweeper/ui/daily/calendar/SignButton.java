package minesweeper.ui.daily.calendar;

import minesweeper.ui.daily.cards.Badges;
import minesweeper.ui.daily.cards.Pressable;
import minesweeper.ui.records.Palette;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;

/** A small button that shows a line drawing in place of its name. */
final class SignButton extends Pressable {
    static final String EARLIER = "M58 30L38 50L58 70";
    static final String LATER = "M42 30L62 50L42 70";

    private static final int SIDE = 26;

    private final String sign;

    SignButton(Composite parent, String sign, String name, Runnable action) {
        super(parent, action);
        this.sign = sign;
        setToolTipText(name);
    }

    @Override
    public String spoken() {
        return getToolTipText();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return new Point(SIDE, SIDE);
    }

    @Override
    protected double shade() {
        return 0;
    }

    @Override
    protected void paint(GC gc, Palette palette) {
        Badges.pen(gc, getClientArea())
                .stroke(Badges.rgb(palette.tint(palette.text(), isEnabled() ? 0.85 : 0.25)), 7, sign);
    }
}
