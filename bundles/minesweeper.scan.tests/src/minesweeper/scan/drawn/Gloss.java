package minesweeper.scan.drawn;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import minesweeper.scan.drawn.Icons.Layer;

/** The highlights and shadows on a glossy covered tile. */
final class Gloss {
    private static final List<String> STREAKS = List.of(
            "M22 78 L78 78 78 22",
            "M22 78 L22 22 78 22",
            "M24 58 L66 30",
            "M20 70 C50 70 70 50 72 22",
            "M22 22 L78 22 78 78 22 78 Z",
            "M20 30 L80 30",
            "M20 20 L80 80");
    private static final List<String> SHEENS =
            List.of("M10 10 L90 10 90 46 10 46 Z", "M10 10 L90 10 10 90 Z", "M10 10 L90 10 90 26 C50 30 30 44 10 66 Z");

    private final List<Layer> layers = new ArrayList<>();

    Gloss(Dice dice) {
        for (int count = 1 + dice.below(3); count > 0; count--) {
            int grey = dice.chance(0.7) ? 255 : 0;
            double alpha = dice.between(20, 64);
            switch (dice.below(4)) {
                case 0 -> add(Outlines.path(dice.oneOf(SHEENS), dice, 5), grey, alpha);
                case 1 -> addGlow(dice, grey, alpha);
                default ->
                    add(
                            Outlines.stroked(Outlines.path(dice.oneOf(STREAKS), dice, 6), dice.between(5, 16), true),
                            grey,
                            alpha);
            }
        }
    }

    private void addGlow(Dice dice, int grey, double alpha) {
        double x = dice.between(25, 75);
        double y = dice.between(25, 75);
        for (double radius = dice.between(25, 50); radius > 8; radius *= 0.75) {
            add(Outlines.disc(x, y, radius), grey, alpha / 4);
        }
    }

    private void add(Shape shape, int grey, double alpha) {
        layers.add(new Layer(shape, new Color(grey, grey, grey, (int) alpha)));
    }

    void draw(Graphics2D pen) {
        for (Layer layer : layers) {
            pen.setColor(layer.colour());
            pen.fill(layer.shape());
        }
    }
}
