package minesweeper.ui.assist.marks;

import minesweeper.art.Pen;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.graphics.GC;

/** What is known of a cell, as a picture on a ground. They differ in shape and in lightness, and not only in hue. */
public enum Sign {
    SAFE(0x7DEBBE, 0x064E3B),
    MINE(0x9B1C24, 0xFFFFFF),
    GUESS(0x2563EB, 0xFFFFFF);

    private final int ground;
    private final int ink;

    Sign(int ground, int ink) {
        this.ground = ground;
        this.ink = ink;
    }

    /** Fills an outline, with the picture in its middle. */
    public void paint(GC gc, Outline box) {
        gc.setBackground(Pens.color(ground));
        box.fill(gc);
        draw(gc, box, ink);
    }

    /** Returns the darker of its colours, which shows on white. */
    int darkColor() {
        return this == SAFE ? 0x0B7A55 : ground;
    }

    /** Returns a colour that shows on light and dark cells alike. */
    int frameColor() {
        return switch (this) {
            case SAFE -> 0x10A574;
            case MINE -> 0xD63A41;
            case GUESS -> ground;
        };
    }

    void draw(GC gc, Outline box, int rgb) {
        Pen pen = Pens.around(gc, box.centreX(), box.centreY(), box.diameter());
        switch (this) {
            case SAFE -> pen.stroke(rgb, 12, "M29 55L44 70L73 36");
            case MINE -> {
                pen.disc(rgb, 50, 50, 17);
                pen.stroke(rgb, 6, "M50 25L50 75M25 50L75 50M33 33L67 67M67 33L33 67");
            }
            default -> pen.stroke(rgb, 10, "M37 39C37 20 65 20 64 39C63 49 50 48 50 60M50 75L50 76");
        }
    }
}
