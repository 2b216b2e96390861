package minesweeper.scan.glyphs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minesweeper.scan.picture.Blobs;
import minesweeper.scan.picture.Box;

/** What stands out from a cell's ground, without the cell's rim. */
final class Ink {
    /** A glyph differs from its ground by at least this much. */
    private static final float FAINTEST = 18;

    private static final float THRESHOLD = 0.36f;
    private static final float RIM = 0.07f;
    private static final float WIDEST_RIM = 0.2f;
    private static final float CORE = 0.3f;

    private final int side;
    private final float[] amount;
    private final boolean[] inked;
    private final float contrast;
    private final Optional<Box> box;

    /** The bars of a fat digit are as long as the lines of a rim, so for one of those the rim is not searched for. */
    Ink(Patch patch, Colour ground, boolean fat) {
        side = patch.side();
        amount = new float[side * side];
        inked = new boolean[side * side];
        for (int i = 0; i < amount.length; i++) {
            amount[i] = patch.get(i).distance(ground);
        }
        contrast = strongestIn(inset(CORE));
        box = contrast < FAINTEST ? Optional.empty() : isolate(fat ? inset(RIM) : face());
    }

    private Box inset(float share) {
        int near = Math.round(side * share);
        return new Box(near, near, side - near, side - near);
    }

    private float strongestIn(Box area) {
        float strongest = 0;
        for (int y = area.top(); y < area.bottom(); y++) {
            for (int at = y * side + area.left(); at < y * side + area.right(); at++) {
                strongest = Math.max(strongest, Math.min(amount[at], Math.max(amount[at + 1], amount[at + side])));
            }
        }
        return strongest;
    }

    /** Keeps the blobs that reach the middle, and small ones near them, such as the dot of a question mark. */
    private Optional<Box> isolate(Box face) {
        boolean[] mask = new boolean[amount.length];
        for (int y = face.top(); y < face.bottom(); y++) {
            for (int at = y * side + face.left(); at < y * side + face.right(); at++) {
                mask[at] = isStrong(at);
            }
        }
        Box core = inset(CORE);
        List<Box> parts = new ArrayList<>();
        for (Blobs.Blob blob : Blobs.of(mask, side)) {
            Box part = blob.box();
            boolean under = part.left() >= side / 5
                    && part.right() <= side - side / 5
                    && part.top() > face.top()
                    && part.height() >= side / 12f;
            if (blob.pixels().length > 2 && (under || reaches(blob, core))) {
                parts.add(part);
                for (int at : blob.pixels()) {
                    inked[at] = true;
                }
            }
        }
        return parts.stream().reduce(Box::union);
    }

    private boolean reaches(Blobs.Blob blob, Box core) {
        for (int at : blob.pixels()) {
            if (at % side >= core.left()
                    && at % side < core.right()
                    && at / side >= core.top()
                    && at / side < core.bottom()) {
                return true;
            }
        }
        return false;
    }

    private boolean isStrong(int at) {
        return amount[at] > THRESHOLD * contrast;
    }

    /** Returns the cell without the lines that run along a whole side: bevels, gaps and grid lines. */
    private Box face() {
        int last = side - 1;
        return new Box(
                rimDepth(0, 1, side),
                rimDepth(0, side, 1),
                side - rimDepth(last, -1, side),
                side - rimDepth(last * side, -side, 1));
    }

    private int rimDepth(int corner, int inward, int along) {
        int depth = Math.round(side * RIM);
        Box span = inset(0.12f);
        for (int line = depth; line < side * WIDEST_RIM; line++) {
            int strong = 0;
            for (int step = span.left(); step < span.right(); step++) {
                strong += amount[corner + line * inward + step * along] > 0.7f * THRESHOLD * contrast ? 1 : 0;
            }
            depth = strong >= span.width() - 1 ? line + 1 : depth;
        }
        return depth;
    }

    /** Returns the box around the glyph, if there is one. */
    Optional<Box> box() {
        return box;
    }

    /** Tells whether a box reaches from the top of the cell to its bottom. */
    boolean isSpannedBy(Box glyph) {
        return glyph.height() >= inset(RIM).height();
    }

    float contrast() {
        return contrast;
    }

    boolean isInked(int at) {
        return inked[at];
    }

    /** Returns from 0 for the ground to 1 for full ink. */
    float strength(int at) {
        return inked[at] ? Math.min(1, amount[at] / (0.85f * contrast)) : 0;
    }
}
