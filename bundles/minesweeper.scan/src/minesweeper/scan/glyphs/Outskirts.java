package minesweeper.scan.glyphs;

import minesweeper.scan.picture.Box;
import minesweeper.scan.picture.Picture;

/** The pixels on both sides of a cell's top and left borders. A grid is only found to a pixel or so. */
record Outskirts(Picture picture, Box cell) {
    private static final double OUTSIDE = 0.2;
    private static final double INSIDE = 0.16;

    /** Returns how far the highest ridge stands over the ground and over what lies before it. */
    float shine(float ground) {
        return Math.max(ridge(true, ground), ridge(false, ground));
    }

    private float ridge(boolean top, float ground) {
        int side = top ? cell.height() : cell.width();
        int start = top ? cell.top() : cell.left();
        int first = start - (int) Math.ceil(OUTSIDE * side);
        float darkest = first < 0 ? ground : Float.MAX_VALUE;
        float ridge = 0;
        for (int place = Math.max(first, 0); place < start + INSIDE * side; place++) {
            float light = light(top, place);
            darkest = Math.min(darkest, light);
            ridge = Math.max(ridge, light - Math.max(ground, darkest));
        }
        return ridge;
    }

    /** Returns the mean brightness of the middle of one row or column. */
    private float light(boolean row, int place) {
        int side = row ? cell.width() : cell.height();
        int from = (row ? cell.left() : cell.top()) + side / 4;
        int sum = 0;
        for (int along = from; along < from + side / 2; along++) {
            sum += Picture.grey(row ? picture.rgb(along, place) : picture.rgb(place, along));
        }
        return sum / (float) (side / 2);
    }
}
