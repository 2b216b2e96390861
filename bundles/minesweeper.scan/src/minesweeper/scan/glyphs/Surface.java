package minesweeper.scan.glyphs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The tile under a glyph, which tells an empty opened cell from a covered one.
 *
 * @param relief how much lighter the top and left rims are than the bottom and right ones
 * @param rim how much lighter all four are than the ground
 * @param shine the height of a light ridge along the top or the left, which a raised tile has
 */
public record Surface(Colour ground, float relief, float rim, float shine) {
    private static final double[] RINGS = {0.1, 0.16, 0.22};
    private static final int STEPS = 4;
    private static final float ALIKE = 22;

    static Surface of(Patch patch, Outskirts outskirts, Colour ground) {
        int side = patch.side();
        int depth = Math.round(side * 0.14f);
        float lit = 0;
        float shaded = 0;
        int count = 0;
        for (int inset = 0; inset < depth; inset++) {
            int far = side - 1 - inset;
            for (int along = side / 4; along < side - side / 4; along++) {
                lit += patch.get(inset * side + along).light()
                        + patch.get(along * side + inset).light();
                shaded += patch.get(far * side + along).light()
                        + patch.get(along * side + far).light();
                count += 2;
            }
        }
        return new Surface(
                ground,
                (lit - shaded) / count,
                (lit + shaded) / (2 * count) - ground.light(),
                outskirts.shine(ground.light()));
    }

    /** Returns the commonest colour between the rim and the glyph, and a second one if it comes close. */
    static List<Colour> grounds(Patch patch) {
        List<Colour> samples = new ArrayList<>();
        for (double near : RINGS) {
            for (int step = 0; step < STEPS; step++) {
                double along = near + (1 - 2 * near) * step / STEPS;
                Collections.addAll(
                        samples,
                        patch.at(along, near),
                        patch.at(1 - near, along),
                        patch.at(1 - along, 1 - near),
                        patch.at(near, 1 - along));
            }
        }
        List<Colour> most = commonest(samples);
        if (3 * most.size() > 2 * samples.size()) {
            return List.of(Colour.mean(most));
        }
        List<Colour> next = commonest(
                samples.stream().filter(sample -> !most.contains(sample)).toList());
        return 6 * next.size() < samples.size()
                ? List.of(Colour.mean(most))
                : List.of(Colour.mean(most), Colour.mean(next));
    }

    private static List<Colour> commonest(List<Colour> samples) {
        List<Colour> most = List.of();
        for (int i = 0; i < samples.size() && 4 * most.size() < 3 * samples.size(); i++) {
            List<Colour> alike = new ArrayList<>();
            for (Colour other : samples) {
                if (samples.get(i).distance(other) < ALIKE) {
                    alike.add(other);
                }
            }
            most = alike.size() > most.size() ? alike : most;
        }
        return most;
    }

    /** Relief and rim count least: they change with the neighbours, and with where thin lines fall between pixels. */
    public float distance(Surface other) {
        return ground.distance(other.ground)
                + 0.12f * Math.abs(relief - other.relief)
                + 0.2f * Math.abs(rim - other.rim)
                + 0.4f * Math.abs(shine - other.shine);
    }
}
